import { Plus, Trash2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { VERDICTS, type Verdict } from "#core/judging/verdict.ts";
import type { FiledSolution } from "#core/problems/problem.ts";
import { Button } from "../../controls/button.tsx";
import { Choice } from "../../controls/choice.tsx";
import { Dialog } from "../../controls/dialog.tsx";
import { Field, Select, TextInput } from "../../controls/field.tsx";
import { Form } from "../../controls/form.tsx";
import { CardSection } from "../../controls/section.tsx";
import { CodeBox } from "./code-box.tsx";
import type { FieldsProps } from "./fields.ts";
import { LanguageSelect, type AuthoringLanguage } from "./language-select.tsx";

type SolutionFieldsProps = FieldsProps & { languages: AuthoringLanguage[] };

export function SolutionFields({
  definition,
  onChange,
  languages,
}: SolutionFieldsProps): ReactNode {
  const t = useTranslations("authoring.solutions");
  const { solutions } = definition;
  const [chosen, choose] = useState<string>();
  const shown = solutions.find(({ path }) => path === chosen) ?? solutions[0];
  function add(solution: FiledSolution): void {
    if (!solutions.some(({ path }) => path === solution.path))
      onChange({ solutions: [...solutions, solution] });
    choose(solution.path);
  }
  return (
    <CardSection title={t("title")} lead={t("lead")}>
      <div className="flex flex-wrap gap-2">
        {shown && (
          <Select
            aria-label={t("title")}
            dir="ltr"
            className="flex-1 basis-64 font-mono"
            value={shown.path}
            onChange={(event) => choose(event.target.value)}
          >
            {solutions.map(({ path }) => (
              <option key={path} value={path}>
                {path.replace("solutions/", "")}
              </option>
            ))}
          </Select>
        )}
        <Dialog button={<Button icon={Plus}>{t("add")}</Button>} title={t("add")}>
          {(close) => (
            <NewSolutionForm
              definition={definition}
              languages={languages}
              onAdd={(solution) => {
                add(solution);
                close();
              }}
            />
          )}
        </Dialog>
        {shown && (
          <Button
            icon={Trash2}
            onClick={() => onChange({ solutions: solutions.filter((other) => other !== shown) })}
          >
            {t("remove")}
          </Button>
        )}
      </div>
      {shown && (
        <CodeBox
          key={shown.path}
          language={shown.language}
          source={shown.source}
          onChange={(source) =>
            onChange({
              solutions: solutions.map((one) => (one === shown ? { ...one, source } : one)),
            })
          }
        />
      )}
    </CardSection>
  );
}

function NewSolutionForm(
  props: Omit<SolutionFieldsProps, "onChange"> & { onAdd: (solution: FiledSolution) => void },
): ReactNode {
  const {
    definition: { reference },
    languages,
    onAdd,
  } = props;
  const t = useTranslations();
  const [name, setName] = useState("");
  const [language, setLanguage] = useState(reference.language);
  const [expected, setExpected] = useState<Verdict>("wrong_answer");
  function add(): Promise<void> {
    const path = `solutions/${expected}/${name}${languages.find(({ id }) => id === language)?.extension ?? ""}`;
    onAdd({
      path,
      language,
      expected,
      source: language === reference.language ? reference.source : "",
    });
    return Promise.resolve();
  }
  return (
    <Form action={t("authoring.solutions.add")} onSend={add} unsaved={false}>
      <Field label={t("authoring.solutions.name")} hint={t("authoring.solutions.nameHint")}>
        <TextInput
          required
          dir="ltr"
          maxLength={64}
          pattern="[A-Za-z0-9][\w\-]*"
          value={name}
          onChange={(event) => setName(event.target.value)}
        />
      </Field>
      <LanguageSelect
        label={t("authoring.code.language")}
        languages={languages}
        value={language}
        onChange={setLanguage}
      />
      <Choice
        label={t("authoring.solutions.verdict")}
        options={VERDICTS}
        nameOf={(verdict) => t(`results.verdicts.${verdict}`)}
        value={expected}
        onChange={setExpected}
      />
    </Form>
  );
}
