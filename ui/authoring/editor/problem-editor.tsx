"use client";

import { useTranslations } from "next-intl";
import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import type { SavedDefinition } from "#core/api/authoring.ts";
import { isLocale } from "#core/locales.ts";
import type { KindName } from "#core/problems/problem.ts";
import { TOOLS } from "#core/problems/tools.ts";
import type { Control } from "../../controls/faults.ts";
import { ChipTabs, type Tab } from "../../controls/tabs.tsx";
import { useSiteLocale } from "../../i18n/locale.ts";
import { editorOf } from "../../kinds/editors.ts";
import { DefinitionForm } from "./definition-form.tsx";
import { GivenFileFields } from "./given-file-fields.tsx";
import type { AuthoringLanguage } from "./language-select.tsx";
import { ReferenceFields } from "./reference-fields.tsx";
import { SettingsFields } from "./settings-fields.tsx";
import { SolutionFields } from "./solution-fields.tsx";
import { LanguageFields, StarterFields } from "./starter-fields.tsx";
import { TextFields } from "./text-fields.tsx";
import { ToolFields } from "./tool-fields.tsx";
import { useDefinition } from "./use-definition.ts";

type Section = "statement" | "help" | "given" | "settings" | "tools" | "solutions";

const GIVEN = ["languages", "starters", "files"] as const;

interface ProblemEditorProps {
  slug: string;
  kind: KindName;
  saved: SavedDefinition;
  languages: AuthoringLanguage[];
  /** The names of the Python environments that are on. */
  environments: string[];
  usualExampleWeight: number;
  /** The names of the visible tests. */
  examples: string[];
  hasTests: boolean;
}

export function ProblemEditor({
  slug,
  kind,
  saved,
  languages,
  environments,
  usualExampleWeight,
  examples,
  hasTests,
}: ProblemEditorProps): ReactNode {
  const t = useTranslations("authoring");
  const edit = useDefinition(slug, saved);
  const { definition, change } = edit;
  const router = useRouter();
  const siteLocale = useSiteLocale();
  const [section, setSection] = useState<Section>("statement");
  const [locale, setLocale] = useState(siteLocale);

  function reveal({ name }: Control): void {
    const [, language = ""] = name.split(".");
    if (isLocale(language)) setLocale(language);
    setSection(sectionOf(name));
  }

  const fields = { kind, definition, onChange: change };
  const texts = { ...fields, examples, selected: locale, onSelect: setLocale };
  const { hasOneLanguage, hasTools } = editorOf(kind);
  const offered = languages.filter(
    ({ id }) => !hasOneLanguage || id === definition.reference.language,
  );
  // Tests get their answers from the reference, so they come next once it is written.
  const testsAreNext =
    !hasTests &&
    section === "statement" &&
    Object.values(definition.content).some(({ statement }) => statement) &&
    definition.reference.source !== saved.definition.reference.source;
  const toTests = {
    action: t("editor.saveAndTest"),
    go: () => router.push(`/${siteLocale}/teach/${slug}/tests`),
  };
  const tabs: Tab<Section>[] = [
    {
      id: "statement",
      label: t("editor.statement"),
      keepMounted: true,
      content: (
        <div className="grid gap-4">
          <TextFields part="statement" {...texts} />
          {section === "statement" && <ReferenceFields {...fields} languages={languages} />}
        </div>
      ),
    },
    {
      id: "help",
      label: t("editor.help"),
      keepMounted: true,
      content: <TextFields part="help" {...texts} />,
    },
    {
      id: "given",
      label: t("editor.given"),
      content: (
        <div className="grid gap-4">
          {!hasOneLanguage && <LanguageFields {...fields} languages={languages} />}
          <StarterFields {...fields} languages={offered} />
          <GivenFileFields {...fields} />
        </div>
      ),
    },
    {
      id: "settings",
      label: t("editor.settings"),
      keepMounted: true,
      content: (
        <SettingsFields
          environments={environments}
          usualExampleWeight={usualExampleWeight}
          {...fields}
        />
      ),
    },
    {
      id: "tools",
      label: t("editor.tools"),
      content: <ToolFields {...fields} languages={languages} />,
    },
    {
      id: "solutions",
      label: t("editor.solutions"),
      content: <SolutionFields {...fields} languages={offered} />,
    },
  ];
  return (
    <DefinitionForm edit={edit} next={testsAreNext ? toTests : undefined} reveal={reveal}>
      <ChipTabs
        label={t("editor.sections")}
        selected={section}
        onSelect={setSection}
        tabs={tabs.filter(({ id }) => id !== "tools" || hasTools)}
      />
      {/* These stand in for what has no control of its own, so that a refusal finds its label and tab. */}
      {(["reference", ...TOOLS] as const).map((name) => (
        <input key={name} type="hidden" name={name} aria-label={t(`code.${name}`)} />
      ))}
      {GIVEN.map((name) => (
        <input key={name} type="hidden" name={name} aria-label={t(`given.${name}`)} />
      ))}
      <input type="hidden" name="solutions" aria-label={t("editor.solutions")} />
      <input type="hidden" name="content" aria-label={t("texts.statement")} />
    </DefinitionForm>
  );
}

/** The tab that holds the control of this name. */
function sectionOf(name: string): Section {
  const [part, , text = "statement"] = name.split(".");
  if (part === "content") return ["statement", "constraints"].includes(text) ? "statement" : "help";
  if (part === "titles" || part === "reference") return "statement";
  if (TOOLS.some((tool) => tool === part)) return "tools";
  if (GIVEN.some((one) => one === part)) return "given";
  return part === "solutions" ? part : "settings";
}
