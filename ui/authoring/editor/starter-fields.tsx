import { Plus, Trash2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { syntaxOf } from "#core/judging/program.ts";
import { Button } from "../../controls/button.tsx";
import { Checkbox } from "../../controls/checkbox.tsx";
import { CardSection } from "../../controls/section.tsx";
import { CodeBox } from "./code-box.tsx";
import type { FieldsProps } from "./fields.ts";
import { LanguageSelect, type AuthoringLanguage } from "./language-select.tsx";

type StarterFieldsProps = FieldsProps & { languages: AuthoringLanguage[] };

/** PyPy goes with Python. */
function syntaxesIn(languages: AuthoringLanguage[]): AuthoringLanguage[] {
  return languages.filter(({ id }) => syntaxOf(id) === id);
}

export function LanguageFields({ definition, onChange, languages }: StarterFieldsProps): ReactNode {
  const t = useTranslations("authoring.given");
  const chosen = definition.languages ?? [];
  const toggle = (id: string, isOn: boolean): void =>
    onChange({ languages: isOn ? [...chosen, id] : chosen.filter((other) => other !== id) });
  const names = new Map(syntaxesIn(languages).map(({ id, name }) => [id, name]));
  return (
    <CardSection title={t("languages")} lead={t("languagesLead")}>
      <div className="flex flex-wrap gap-x-6 gap-y-2">
        {[...new Set([...names.keys(), ...chosen])].map((id) => (
          <Checkbox
            key={id}
            label={<bdi>{names.get(id) ?? id}</bdi>}
            checked={chosen.includes(id)}
            onChange={(isOn) => toggle(id, isOn)}
          />
        ))}
      </div>
    </CardSection>
  );
}

export function StarterFields({ definition, onChange, languages }: StarterFieldsProps): ReactNode {
  const t = useTranslations("authoring");
  const { starters = {}, reference } = definition;
  const [language, setLanguage] = useState(
    Object.keys(starters)[0] ?? syntaxOf(reference.language),
  );
  const { [language]: source, ...others } = starters;
  const set = (typed: string): void => onChange({ starters: { ...starters, [language]: typed } });
  const options = syntaxesIn(languages).map((one) =>
    one.id in starters ? { ...one, name: t("given.written", { language: one.name }) } : one,
  );
  return (
    <CardSection title={t("given.starters")} lead={t("given.starterLead")}>
      <div className="grid items-end gap-4 sm:grid-cols-[16rem_auto] sm:justify-start">
        <LanguageSelect
          label={t("code.language")}
          languages={options}
          value={language}
          onChange={setLanguage}
        />
        {source === undefined ? (
          <Button icon={Plus} onClick={() => set("")}>
            {t("code.write")}
          </Button>
        ) : (
          <Button icon={Trash2} onClick={() => onChange({ starters: others })}>
            {t("code.remove")}
          </Button>
        )}
      </div>
      {source !== undefined && (
        <CodeBox key={language} language={language} source={source} onChange={set} />
      )}
    </CardSection>
  );
}
