import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Field, TextArea } from "../../controls/field.tsx";
import { Notice } from "../../controls/notice.tsx";
import { TextBlock } from "../../results/text-block.tsx";
import type { TestFieldsProps } from "../../authoring/tests/test-fields.ts";
import { CODE_AREA } from "../code-area.ts";

export function StdioTestFields({ stored, value, onChange }: TestFieldsProps): ReactNode {
  const t = useTranslations();
  const stdin = value["input.stdin"] ?? "";
  if (stored?.isExcerpt) {
    return (
      <>
        <Notice>{t("stdio.tests.tooLarge")}</Notice>
        <TextBlock label={t("results.input")} text={stdin} />
      </>
    );
  }
  return (
    <>
      <Field label={t("results.input")}>
        <TextArea
          {...CODE_AREA}
          name="input"
          rows={6}
          value={stdin}
          onChange={({ target }) => onChange({ "input.stdin": target.value })}
        />
      </Field>
      <Field label={t("stdio.expectedOutput")} hint={t("stdio.tests.answerHint")}>
        <TextArea
          {...CODE_AREA}
          name="expected"
          rows={3}
          value={value.expected}
          onChange={({ target }) => onChange({ expected: target.value })}
        />
      </Field>
    </>
  );
}
