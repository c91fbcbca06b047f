import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { USUALLY_COMPARED } from "#core/judging/printed-answer.ts";
import { readTranscript, typedIn } from "#core/kinds/console/pasted.ts";
import type { FieldsProps } from "../../authoring/editor/fields.ts";
import type { TestFieldsProps } from "../../authoring/tests/test-fields.ts";
import { Checkbox } from "../../controls/checkbox.tsx";
import { Choice } from "../../controls/choice.tsx";
import { Field, TextArea } from "../../controls/field.tsx";
import { TranscriptView } from "../../transcripts/transcript-view.tsx";
import { CODE_AREA } from "../code-area.ts";
import type { KindEditor } from "../editor.ts";
import { textOnOneLine } from "../text-on-one-line.ts";

const COMPARED = ["case", "prompts", "trailingSpaces"] as const;
const FORMS = ["lines", "transcript"] as const;
const SAMPLE = "Name: <<Sara>>\nHello, Sara!";

export const CONSOLE_EDITOR: KindEditor = {
  referenceLead: "console.editor.referenceLead",
  JudgingFields: CompareFields,
  hasTools: true,
  TestFields: ConsoleTestFields,
  showOnOneLine: textOnOneLine,
  uploadSample: () =>
    '- input: { stdin: "Sara\\n" }\n- transcript: |\n    Name: <<Omar>>\n    Hello, Omar!',
};

function CompareFields({ definition, onChange }: FieldsProps): ReactNode {
  const t = useTranslations("console.editor");
  const compare = definition.console?.compare ?? USUALLY_COMPARED;
  return (
    <fieldset className="col-span-full grid gap-2">
      <legend className="mb-2 text-sm font-medium">{t("compare")}</legend>
      {COMPARED.map((name) => (
        <Checkbox
          key={name}
          label={t(name)}
          hint={name === "prompts" ? t("promptsHint") : undefined}
          checked={compare[name]}
          onChange={(counts) => onChange({ console: { compare: { ...compare, [name]: counts } } })}
        />
      ))}
    </fieldset>
  );
}

/** A transcript is sent as the expected output, with its typed lines as the input. */
function ConsoleTestFields({ value, onChange }: TestFieldsProps): ReactNode {
  const t = useTranslations("console.tests");
  const [form, setForm] = useState<(typeof FORMS)[number]>("lines");
  const stdin = value["input.stdin"] ?? "";
  return (
    <>
      <Choice
        label={t("form")}
        options={FORMS}
        nameOf={(one) => t(`forms.${one}`)}
        value={form}
        onChange={setForm}
      />
      {form === "lines" && (
        <Field label={t("typed")} hint={t("typedHint")}>
          <TextArea
            {...CODE_AREA}
            name="input"
            rows={4}
            value={stdin}
            onChange={({ target }) => onChange({ "input.stdin": target.value })}
          />
        </Field>
      )}
      <Field
        label={t(form === "lines" ? "expected" : "transcript")}
        hint={
          form === "lines"
            ? t("expectedHint")
            : t("transcriptHint", { sample: "\u2066Name: <<Sara>>\u2069" })
        }
      >
        <TextArea
          {...CODE_AREA}
          name="expected"
          rows={form === "lines" ? 3 : 6}
          placeholder={form === "lines" ? undefined : SAMPLE}
          value={value.expected}
          onChange={({ target: { value: expected } }) =>
            onChange({
              expected,
              ...(form === "transcript" && { "input.stdin": typedIn(readTranscript(expected)) }),
            })
          }
        />
      </Field>
      {form === "transcript" && value.expected && (
        <TranscriptView label={t("readAs")} transcript={readTranscript(value.expected)} />
      )}
    </>
  );
}
