import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { api } from "../api/client.ts";
import { onConflict } from "../api/on-conflict.ts";
import { useChange } from "../api/use-change.ts";
import { Field } from "../controls/field.tsx";
import { Form } from "../controls/form.tsx";
import { NumberInput } from "../controls/number-input.tsx";
import { useEdit } from "../controls/use-edit.ts";
import type { FormOfDialog, LearnerRound } from "./adjustment.tsx";

function fieldsOf({ grade: { timer } }: LearnerRound): { factor?: number; revision?: string } {
  return { factor: timer?.factor, revision: timer?.revision };
}

/** One that holds an edit stays in view while another round is chosen. */
export function TimeFactorForm(props: FormOfDialog): ReactNode {
  const { round, userId } = props;
  const t = useTranslations("exams.factor");
  const change = useChange();
  const edit = useEdit(fieldsOf(props));
  if (!props.isChosen && !edit.isChanged) return null;

  async function catchUp(): Promise<void> {
    const newest = await props.readNewest();
    if (newest) edit.rebase(fieldsOf(newest));
  }
  async function save(): Promise<void> {
    const { factor = 1, revision } = edit.value;
    const request = api(`PUT /api/v1/rounds/${round.id}/time-factors/${userId}`, {
      factor,
      revision,
    });
    await onConflict(change(request), catchUp);
    edit.reset();
    props.onDone();
  }
  return (
    <Form action={t("save")} unsaved={edit.isChanged} onSend={save}>
      <hr className="mt-2" />
      <Field label={t("label", { round: round.title })} hint={t("hint")}>
        <NumberInput
          name="factor"
          value={edit.value.factor}
          onChange={(factor) => edit.change({ factor })}
        />
      </Field>
    </Form>
  );
}
