import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { COMMENT_LIMITS } from "#core/comments/limits.ts";
import { MISTAKE_LIMITS } from "#core/mistakes/limits.ts";
import { Field, TextArea, TextInput } from "../controls/field.tsx";

interface Answer {
  name: string;
  text: string;
}

interface AnswerFieldsProps {
  value: Answer;
  needsText: boolean;
  onChange: (changed: Partial<Answer>) => void;
}

export function AnswerFields({ value, needsText, onChange }: AnswerFieldsProps): ReactNode {
  const t = useTranslations("mistakes.form");
  return (
    <>
      <Field label={t("name")} hint={t("nameHint")}>
        <TextInput
          name="name"
          dir="auto"
          required
          maxLength={MISTAKE_LIMITS.name}
          value={value.name}
          onChange={({ target }) => onChange({ name: target.value })}
        />
      </Field>
      <Field label={t("text")} hint={t("textHint")}>
        <TextArea
          name="text"
          dir="auto"
          rows={7}
          required={needsText}
          maxLength={COMMENT_LIMITS.text}
          value={value.text}
          onChange={({ target }) => onChange({ text: target.value })}
        />
      </Field>
    </>
  );
}
