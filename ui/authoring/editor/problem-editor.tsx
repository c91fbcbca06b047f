"use client";

import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import type { SavedDefinition } from "#core/api/authoring.ts";
import { isLocale } from "#core/locales.ts";
import type { KindName } from "#core/problems/problem.ts";
import type { Control } from "../../controls/faults.ts";
import { ChipTabs } from "../../controls/tabs.tsx";
import { useSiteLocale } from "../../i18n/locale.ts";
import { viewOf } from "../../kinds/kinds.ts";
import { CodeFields, PROGRAMS, type ProgramName } from "./code-fields.tsx";
import { DefinitionForm } from "./definition-form.tsx";
import { GivenFileFields } from "./given-file-fields.tsx";
import type { AuthoringLanguage } from "./language-select.tsx";
import { SettingsFields } from "./settings-fields.tsx";
import { SolutionFields } from "./solution-fields.tsx";
import { LanguageFields, StarterFields } from "./starter-fields.tsx";
import { TextFields } from "./text-fields.tsx";
import { useDefinition } from "./use-definition.ts";

type Section = "texts" | "code" | "given" | "settings" | "solutions";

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
}

export function ProblemEditor({
  slug,
  kind,
  saved,
  languages,
  environments,
  usualExampleWeight,
  examples,
}: ProblemEditorProps): ReactNode {
  const t = useTranslations("authoring");
  const edit = useDefinition(slug, saved);
  const { definition, change } = edit;
  const [section, setSection] = useState<Section>("texts");
  const [locale, setLocale] = useState(useSiteLocale());
  const [program, setProgram] = useState<ProgramName>("reference");

  function reveal({ name }: Control): void {
    const [part, language = ""] = name.split(".");
    const code = PROGRAMS.find((one) => one === part);
    if (code) setProgram(code);
    if (isLocale(language)) setLocale(language);
    if (part === "content" || part === "titles") setSection("texts");
    else if (GIVEN.some((one) => one === part)) setSection("given");
    else setSection(code ? "code" : part === "solutions" ? part : "settings");
  }

  const fields = { kind, definition, onChange: change };
  const { hasOneLanguage } = viewOf({ kind });
  const offered = languages.filter(
    ({ id }) => !hasOneLanguage || id === definition.reference.language,
  );
  return (
    <DefinitionForm edit={edit} reveal={reveal}>
      <ChipTabs
        label={t("editor.sections")}
        selected={section}
        onSelect={setSection}
        tabs={[
          {
            id: "texts",
            label: t("editor.texts"),
            keepMounted: true,
            content: (
              <TextFields {...fields} examples={examples} selected={locale} onSelect={setLocale} />
            ),
          },
          {
            id: "code",
            label: t("editor.code"),
            content: (
              <CodeFields
                {...fields}
                languages={languages}
                selected={program}
                onSelect={setProgram}
              />
            ),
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
            id: "solutions",
            label: t("editor.solutions"),
            content: <SolutionFields {...fields} languages={offered} />,
          },
        ]}
      />
      {/* These stand in for what has no control of its own, so that a refusal finds its label and tab. */}
      {PROGRAMS.map((name) => (
        <input key={name} type="hidden" name={name} aria-label={t(`code.${name}`)} />
      ))}
      {GIVEN.map((name) => (
        <input key={name} type="hidden" name={name} aria-label={t(`given.${name}`)} />
      ))}
      <input type="hidden" name="solutions" aria-label={t("editor.solutions")} />
      <input type="hidden" name="content" aria-label={t("editor.texts")} />
    </DefinitionForm>
  );
}
