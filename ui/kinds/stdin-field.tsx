import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Field, TextArea } from "../controls/field.tsx";
import { CODE_AREA } from "./code-area.ts";
import type { OwnTestProps } from "./kind.ts";

export function StdinField({ test: { stdin = "" }, onChange }: OwnTestProps): ReactNode {
  return (
    <Field label={useTranslations("results")("input")}>
      <TextArea
        {...CODE_AREA}
        name="stdin"
        rows={Math.min(Math.max(stdin.split("\n").length, 3), 10)}
        value={stdin}
        onChange={(event) => onChange({ stdin: event.target.value })}
      />
    </Field>
  );
}
