"use client";

import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import type { SavedDefinition } from "#core/api/authoring.ts";
import { isLocale } from "#core/locales.ts";
import type { KindName } from "#core/problems/problem.ts";
import { Button } from "../../controls/button.tsx";
import { Confirm } from "../../controls/dialog.tsx";
import type { Control } from "../../controls/faults.ts";
import { Form } from "../../controls/form.tsx";
import { ChipTabs } from "../../controls/tabs.tsx";
import { useSiteLocale } from "../../i18n/locale.ts";
import { Clashes, countUnchosen } from "../clashes.tsx";
import { CodeFields, PROGRAMS, type ProgramName } from "./code-fields.tsx";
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
  /** The names of the visible tests. */
  examples: string[];
}

export function ProblemEditor({
  slug,
  kind,
  saved,
  languages,
  examples,
}: ProblemEditorProps): ReactNode {
  const t = useTranslations("authoring");
  const { definition, isChanged, conflict, change, save, drop } = useDefinition(slug, saved);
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

  const unchosen = conflict ? countUnchosen(conflict.clashes, conflict.choices) : 0;
  const status = conflict
    ? t("editor.conflict", { count: unchosen })
    : t(isChanged ? "editor.unsaved" : "editor.saved");
  const footer = (button: ReactNode, notices: ReactNode): ReactNode => (
    <div className="bg-surface sticky bottom-3 z-20 grid gap-2 rounded-xl border p-3 shadow-lg">
      <div className="relative grid max-h-[50dvh] gap-3 overflow-y-auto empty:hidden">
        {isChanged && notices}
        {conflict && (
          <Clashes
            clashes={conflict.clashes}
            sides={{ ours: t("clashes.yours"), theirs: t("clashes.theirs") }}
            choices={conflict.choices}
            onChange={conflict.choose}
          />
        )}
      </div>
      <div className="flex flex-wrap items-center justify-end gap-2">
        <p role="status" className="text-muted min-w-32 flex-1 px-1 text-sm">
          {status}
        </p>
        {isChanged && (
          <Confirm
            button={<Button>{t("editor.undo")}</Button>}
            title={t("editor.undo")}
            consequence={t("editor.undoConsequence")}
            onConfirm={drop}
          />
        )}
        <fieldset disabled={!isChanged || unchosen > 0}>{button}</fieldset>
      </div>
    </div>
  );

  const fields = { kind, definition, onChange: change };
  return (
    <Form
      action={t(conflict ? "editor.combine" : "editor.save")}
      onSend={save}
      unsaved={isChanged}
      reveal={reveal}
      footer={footer}
    >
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
                <LanguageFields {...fields} languages={languages} />
                <StarterFields {...fields} languages={languages} />
                <GivenFileFields {...fields} />
              </div>
            ),
          },
          {
            id: "settings",
            label: t("editor.settings"),
            keepMounted: true,
            content: <SettingsFields {...fields} />,
          },
          {
            id: "solutions",
            label: t("editor.solutions"),
            content: <SolutionFields {...fields} languages={languages} />,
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
    </Form>
  );
}
