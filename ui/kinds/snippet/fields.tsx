import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { TestFieldsProps } from "../../authoring/tests/test-fields.ts";
import { Field, TextArea } from "../../controls/field.tsx";
import { CODE_AREA } from "../code-area.ts";
import type { OwnTestProps } from "../kind.ts";

export function OwnSnippetFields({ test, onChange }: OwnTestProps): ReactNode {
  const t = useTranslations("snippet");
  return (["code", "stdin"] as const).map((name) => (
    <Field key={name} label={t(name)}>
      <Lines
        name={name}
        text={test[name]}
        leastRows={name === "code" ? 2 : 1}
        onChange={(text) => onChange({ ...test, [name]: text })}
      />
    </Field>
  ));
}

export function SnippetTestFields({ value, onChange }: TestFieldsProps): ReactNode {
  const t = useTranslations("snippet");
  const names = { code: "input.code", stdin: "input.stdin", expected: "expected" } as const;
  return (["code", "stdin", "expected"] as const).map((part) => (
    <Field key={part} label={t(part)} hint={t(`hints.${part}`)}>
      <Lines
        name={names[part]}
        text={value[names[part]]}
        leastRows={part === "code" ? 4 : 1}
        onChange={(text) => onChange({ [names[part]]: text })}
      />
    </Field>
  ));
}

interface LinesProps {
  name: string;
  text?: string;
  leastRows: number;
  onChange: (text: string) => void;
}

function Lines({ name, text = "", leastRows, onChange }: LinesProps): ReactNode {
  return (
    <TextArea
      {...CODE_AREA}
      name={name}
      rows={Math.min(Math.max(text.split("\n").length, leastRows), 14)}
      value={text}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}
