import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { Field, TextInput } from "../../controls/field.tsx";
import { Form } from "../../controls/form.tsx";
import { FailureNotice, Loading, Notice } from "../../controls/notice.tsx";
import { NumberInput } from "../../controls/number-input.tsx";
import { editorOf } from "../../kinds/editors.ts";
import { viewOf } from "../../kinds/kinds.ts";
import { TextBlock } from "../../results/text-block.tsx";
import { useFresh } from "../use-fresh.ts";
import { useTestEdit, type TestSubject } from "./use-test-edit.ts";
import { VisibilityChoice } from "./visibility-choice.tsx";

type TestFormProps = TestSubject & { onDone: () => void };

export function TestForm({ onDone, ...subject }: TestFormProps): ReactNode {
  const t = useTranslations("authoring.tests");
  const { isChanged, meanwhile, save, ...fields } = useTestEdit(subject);
  const { stored, value, onChange } = fields;
  const { TestFields, uploadSample } = editorOf(subject.kind);
  const { showInput } = viewOf(subject);
  return (
    <Form
      action={t(meanwhile === "deleted" ? "addAgain" : stored ? "save" : "addThis")}
      unsaved={isChanged}
      onSend={() => save().then(onDone)}
    >
      {TestFields && <TestFields {...fields} />}
      <div className="grid gap-4 sm:auto-cols-fr sm:grid-flow-col">
        <Field label={t("name")}>
          <TextInput
            name="name"
            dir="auto"
            maxLength={64}
            value={value.name}
            onChange={({ target }) => onChange({ name: target.value })}
          />
        </Field>
        <VisibilityChoice
          value={value.visibility}
          onChange={(visibility) => onChange({ visibility })}
        />
        {stored && uploadSample && (
          <Field label={t("position")}>
            <NumberInput
              whole
              name="position"
              value={value.position}
              onChange={(position) => onChange({ position })}
            />
          </Field>
        )}
      </div>
      <div className="grid items-start gap-4 sm:grid-cols-[1fr_3fr]">
        <Field label={t("weight")} hint={t("weightHint")}>
          <NumberInput
            name="weight"
            value={value.weight}
            onChange={(weight) => onChange({ weight })}
          />
        </Field>
        <Field label={t("message")} hint={t("messageHint")}>
          <TextInput
            name="message"
            dir="auto"
            maxLength={1000}
            value={value.message}
            onChange={({ target }) => onChange({ message: target.value })}
          />
        </Field>
      </div>
      {meanwhile && (
        <Notice tone="warn">{t(`meanwhile.${meanwhile}`, { name: stored?.name ?? "" })}</Notice>
      )}
      {meanwhile && stored && <TextBlock label={t("savedInput")} text={showInput(stored.input)} />}
      {stored?.expected && <TextBlock label={t("savedAnswer")} text={stored.expected} />}
    </Form>
  );
}

export function EditTestForm({
  id,
  ...props
}: Omit<TestFormProps, "opened"> & { id: string }): ReactNode {
  // The test as it was when the form opened: saving over a later one is refused.
  const [openedId] = useState(id);
  const { data, error } = useFresh(
    `GET /api/v1/problems/${props.slug}/draft/tests/${openedId}?follow=true`,
  );
  if (!data) return error ? <FailureNotice failure={error} /> : <Loading />;
  return <TestForm opened={data} {...props} />;
}
