import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { MAX_NAME_LENGTH } from "#core/accounts/limits.ts";
import type { ClassSummary } from "#core/api/classes.ts";
import { api } from "../api/client.ts";
import { onConflict } from "../api/on-conflict.ts";
import { useChange } from "../api/use-change.ts";
import { Field, TextInput } from "../controls/field.tsx";
import { Form } from "../controls/form.tsx";
import { useEdit } from "../controls/use-edit.ts";

interface RenameClassProps {
  stored: ClassSummary;
  onSaved: () => void;
}

export function RenameClass({ stored, onSaved }: RenameClassProps): ReactNode {
  const t = useTranslations("course.rename");
  const nameLabel = useTranslations("classes")("name");
  const change = useChange();
  const edit = useEdit(stored);
  const { id, name, revision } = edit.value;
  async function catchUp(): Promise<void> {
    const { rows } = await api("GET /api/v1/classes");
    edit.rebase(rows.find((row) => row.id === id) ?? stored);
  }
  async function save(): Promise<void> {
    await onConflict(change(api(`PATCH /api/v1/classes/${id}`, { name, revision })), catchUp);
    onSaved();
  }
  const isRenamed = edit.base.name !== stored.name;
  return (
    <Form action={t("title")} onSend={save}>
      <Field
        label={nameLabel}
        hint={isRenamed ? t("nameNow", { name: edit.base.name }) : undefined}
      >
        <TextInput
          name="name"
          required
          maxLength={MAX_NAME_LENGTH}
          value={name}
          onChange={({ target }) => edit.change({ name: target.value })}
        />
      </Field>
    </Form>
  );
}
