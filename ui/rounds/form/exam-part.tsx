import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { EXAM_LIMITS } from "#core/rounds/exam.ts";
import { Checkbox } from "../../controls/checkbox.tsx";
import { Field, TextInput } from "../../controls/field.tsx";
import { NumberInput } from "../../controls/number-input.tsx";
import { Part, type PartProps } from "./part.tsx";

const AMOUNTS = ["timerMinutes", "maxSubmissions"] as const;
const SWITCHES = ["closedBook", "autoSubmit", "hideResults", "revealTests"] as const;

export function ExamPart({ settings, change }: PartProps): ReactNode {
  const t = useTranslations("rounds.form");
  return (
    <Part title={t("exam")}>
      {AMOUNTS.map((name) => (
        <Field key={name} label={t(name)} hint={t(`${name}Hint`)}>
          <NumberInput
            name={name}
            whole
            value={settings[name]}
            onChange={(value = 0) => change({ [name]: value })}
          />
        </Field>
      ))}
      <Field label={t("accessCode")} hint={t("accessCodeHint")}>
        <TextInput
          name="accessCode"
          dir="auto"
          autoComplete="off"
          maxLength={EXAM_LIMITS.longestCode}
          value={settings.accessCode ?? ""}
          onChange={({ target }) => change({ accessCode: target.value })}
        />
      </Field>
      <div className="grid items-start gap-4 sm:col-span-2 sm:grid-cols-2">
        {SWITCHES.map((name) => (
          <Checkbox
            key={name}
            label={t(name)}
            hint={t(`${name}Hint`)}
            checked={settings[name] ?? false}
            onChange={(checked) => change({ [name]: checked })}
          />
        ))}
      </div>
    </Part>
  );
}
