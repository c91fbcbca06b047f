import { Plus, Trash2 } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { directionOf, LOCALES, type Locale } from "#core/locales.ts";
import { isSame } from "#core/problems/merging/same.ts";
import { MAX_HINTS, UNWRITTEN, type Content, type KindName } from "#core/problems/problem.ts";
import { Button } from "../../controls/button.tsx";
import { Field, TextInput } from "../../controls/field.tsx";
import { CardSection } from "../../controls/section.tsx";
import { ChipTabs } from "../../controls/tabs.tsx";
import { editorOf } from "../../kinds/editors.ts";
import type { FieldsProps } from "./fields.ts";
import { MarkdownField } from "./markdown-field.tsx";

interface TextFieldsProps extends FieldsProps {
  /** The statement, or what helps a learner with it. */
  part: "statement" | "help";
  kind: KindName;
  examples: string[];
  selected: Locale;
  onSelect: (locale: Locale) => void;
}

type LongText = "statement" | "constraints" | "followUp" | "editorial" | "mistakes" | "faq";

export function TextFields(props: TextFieldsProps): ReactNode {
  const t = useTranslations("authoring.texts");
  return (
    <ChipTabs
      label={t("language")}
      selected={props.selected}
      onSelect={props.onSelect}
      tabs={LOCALES.map((locale) => ({
        id: locale,
        keepMounted: true,
        label: t(props.definition.content[locale]?.statement ? "written" : "unwritten", {
          language: t(`languages.${locale}`),
        }),
        content: <Translation {...props} locale={locale} />,
      }))}
    />
  );
}

function Translation({
  part,
  kind,
  definition,
  onChange,
  examples,
  selected,
  locale,
}: TextFieldsProps & { locale: Locale }): ReactNode {
  const t = useTranslations("authoring.texts");
  const { manifest } = definition;
  const content = definition.content[locale] ?? UNWRITTEN;
  const { hints } = content;
  const isShown = locale === selected;
  const path = `content.${locale}`;
  function set(texts: Partial<Content>): void {
    const changed = { ...content, ...texts };
    onChange({
      content: withEntry(
        definition.content,
        locale,
        isSame(changed, UNWRITTEN) ? undefined : changed,
      ),
    });
  }
  const long = (name: LongText, rows?: number): ReactNode => (
    <MarkdownField
      label={t(name)}
      name={`${path}.${name}`}
      isShown={isShown}
      locale={locale}
      rows={rows}
      autoFocus={name === "statement" && isShown && Object.keys(definition.content).length === 0}
      value={content[name]}
      onChange={(text) => set({ [name]: text })}
    />
  );
  const short = (
    label: string,
    name: string,
    value: string,
    change: (text: string) => void,
    required = false,
  ): ReactNode => (
    <Field key={name} label={label}>
      <TextInput
        name={name}
        required={required}
        lang={locale}
        dir={directionOf(locale)}
        value={value}
        onChange={(event) => change(event.target.value)}
      />
    </Field>
  );
  const named = (group: "parameters" | "examples" | "messages", names: string[]): ReactNode =>
    names.map((name) =>
      short(
        t(group, { name }),
        `${path}.${group}.${name}`,
        new Map(Object.entries(content[group])).get(name) ?? "",
        (text) => set({ [group]: withEntry(content[group], name, text || undefined) }),
      ),
    );
  const messageKeys = new Set(
    Object.values(definition.content).flatMap(({ messages }) => Object.keys(messages)),
  );

  if (part === "statement") {
    return (
      <CardSection title={t("task")} lead={t("taskLead")}>
        {short(
          t("title"),
          `titles.${locale}`,
          manifest.titles[locale] ?? "",
          (title) =>
            onChange({
              manifest: {
                ...manifest,
                titles: withEntry(manifest.titles, locale, title || undefined),
              },
            }),
          isShown && Object.keys(manifest.titles).length === 0,
        )}
        {long("statement", 5)}
        {long("constraints", 2)}
      </CardSection>
    );
  }
  return (
    <div className="grid gap-4">
      <CardSection title={t("hints")} lead={t("hintsLead")}>
        {hints.map((hint, index) => (
          <div key={index} className="grid gap-1">
            <MarkdownField
              label={t("hint", { number: index + 1 })}
              name={`${path}.hints.${String(index)}`}
              isShown={isShown}
              locale={locale}
              rows={2}
              value={hint}
              onChange={(text) => set({ hints: hints.with(index, text) })}
            />
            <Button
              variant="quiet"
              icon={Trash2}
              className="justify-self-start"
              onClick={() => set({ hints: hints.toSpliced(index, 1) })}
            >
              {t("removeHint", { number: index + 1 })}
            </Button>
          </div>
        ))}
        <Button
          icon={Plus}
          className="self-start"
          disabled={hints.length >= MAX_HINTS}
          onClick={() => set({ hints: [...hints, ""] })}
        >
          {t("addHint")}
        </Button>
      </CardSection>
      <CardSection title={t("labels")}>
        {long("followUp", 2)}
        {editorOf(kind).signature && (
          <>
            {named(
              "parameters",
              manifest.signature.parameters.map(({ name }) => name),
            )}
            {short(t("returns"), `${path}.returns`, content.returns, (returns) => set({ returns }))}
          </>
        )}
        {named("examples", examples)}
        {named("messages", [...messageKeys].sort())}
      </CardSection>
      <CardSection title={t("spoilers")} lead={t("spoilersLead")}>
        {long("editorial")}
        {long("mistakes")}
        {long("faq")}
      </CardSection>
    </div>
  );
}

/** Undefined removes the key. */
function withEntry<Entries extends object>(
  entries: Entries,
  key: keyof Entries,
  value: Entries[keyof Entries] | undefined,
): Entries {
  const kept = Object.entries({ ...entries, [key]: value }).filter(([, one]) => one !== undefined);
  return Object.fromEntries(kept) as Entries;
}
