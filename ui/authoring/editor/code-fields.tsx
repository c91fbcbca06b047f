import { Plus, Trash2 } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ComponentProps, ReactNode } from "react";
import type { KindName } from "#core/problems/problem.ts";
import { TOOL_LANGUAGES, TOOLS, type Tool, type ToolLanguage } from "#core/problems/tools.ts";
import { Button } from "../../controls/button.tsx";
import { CardSection } from "../../controls/section.tsx";
import { ChipTabs } from "../../controls/tabs.tsx";
import { CodeEditor } from "../../editor/code-editor.tsx";
import { viewOf } from "../../kinds/kinds.ts";
import type { FieldsProps } from "./fields.ts";
import { LanguageSelect, type AuthoringLanguage } from "./language-select.tsx";
import { toolTemplate } from "./tool-templates.ts";

export const PROGRAMS = ["reference", ...TOOLS] as const;
export type ProgramName = (typeof PROGRAMS)[number];

interface CodeFieldsProps extends FieldsProps {
  kind: KindName;
  languages: AuthoringLanguage[];
  selected: ProgramName;
  onSelect: (program: ProgramName) => void;
}

export function CodeFields({
  kind,
  languages,
  selected,
  onSelect,
  ...fields
}: CodeFieldsProps): ReactNode {
  const t = useTranslations("authoring.code");
  const { definition, onChange } = fields;
  const { reference, manifest } = definition;
  const { referenceLead, ReferenceNote, hasTools } = viewOf({ kind });
  const lead = useTranslations()(referenceLead);
  const tools = TOOLS.filter((tool) => tool !== "checker" || manifest.comparison === "checker");
  const referenceFields = (
    <CardSection title={t("reference")} lead={lead}>
      <div className="grid items-end gap-4 sm:grid-cols-[12rem_1fr]">
        <LanguageSelect
          label={t("language")}
          languages={languages}
          value={reference.language}
          onChange={(language) => onChange({ reference: { ...reference, language } })}
        />
        {ReferenceNote && <ReferenceNote {...fields} />}
      </div>
      <CodeBox
        {...reference}
        onChange={(source) => onChange({ reference: { ...reference, source } })}
      />
    </CardSection>
  );
  if (!hasTools) return referenceFields;
  return (
    <ChipTabs
      label={t("programs")}
      selected={tools.find((tool) => tool === selected) ?? "reference"}
      onSelect={onSelect}
      tabs={[
        { id: "reference", label: t("reference"), content: referenceFields },
        ...tools.map((tool) => ({
          id: tool,
          label: t(tool),
          content: <ToolFields kind={kind} tool={tool} languages={languages} {...fields} />,
        })),
      ]}
    />
  );
}

interface ToolFieldsProps extends FieldsProps {
  kind: KindName;
  tool: Tool;
  languages: AuthoringLanguage[];
}

function ToolFields({ kind, tool, languages, definition, onChange }: ToolFieldsProps): ReactNode {
  const t = useTranslations("authoring.code");
  const { needsGenerator } = viewOf({ kind });
  const lead = needsGenerator && tool !== "checker" ? t(`${tool}LeadNoRanges`) : t(`${tool}Lead`);
  const source = definition[tool];
  const set = (changed: string | undefined): void => onChange({ [tool]: changed });
  const language = definition.toolLanguages?.[tool] ?? "typescript";
  const templateIn = (one: ToolLanguage): string =>
    toolTemplate(tool, definition.manifest.signature, one, !needsGenerator);
  // What an author has written stays, to be translated.
  const setLanguage = (next: ToolLanguage): void =>
    onChange({
      toolLanguages: { ...definition.toolLanguages, [tool]: next },
      [tool]: source === templateIn(language) ? templateIn(next) : source,
    });
  return (
    <CardSection title={t(tool)} lead={lead}>
      {source === undefined ? (
        <Button icon={Plus} className="self-start" onClick={() => set(templateIn(language))}>
          {t("write")}
        </Button>
      ) : (
        <>
          <div className="sm:w-48">
            <LanguageSelect
              label={t("language")}
              languages={languages.filter(({ id }) => TOOL_LANGUAGES.some((one) => one === id))}
              value={language}
              onChange={(next) => setLanguage(next as ToolLanguage)}
            />
          </div>
          <CodeBox language={language} source={source} onChange={set} />
        </>
      )}
      {source !== undefined && tool !== "checker" && (
        <Button variant="quiet" icon={Trash2} className="self-start" onClick={() => set(undefined)}>
          {t("remove")}
        </Button>
      )}
    </CardSection>
  );
}

export function CodeBox(props: ComponentProps<typeof CodeEditor>): ReactNode {
  return (
    <div className="h-96 overflow-hidden rounded-lg border">
      <CodeEditor {...props} />
    </div>
  );
}
