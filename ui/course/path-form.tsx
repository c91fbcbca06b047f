import { useFormatter, useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import type { EditablePath, PathChoices } from "#core/api/course.ts";
import { PATH_LIMITS } from "#core/course/limits.ts";
import { mergePath } from "#core/course/merge-path.ts";
import { api } from "../api/client.ts";
import { onConflict } from "../api/on-conflict.ts";
import { useChange } from "../api/use-change.ts";
import { Field, Select, TextInput } from "../controls/field.tsx";
import { Form } from "../controls/form.tsx";
import { Notice } from "../controls/notice.tsx";
import { useEdit } from "../controls/use-edit.ts";
import { PathSteps } from "./path-steps.tsx";

interface PathFormProps {
  /** A new path has none. */
  stored?: EditablePath;
  choices: PathChoices;
  onSaved: () => void;
}

export function PathForm({ stored, choices, onSaved }: PathFormProps): ReactNode {
  const t = useTranslations("course.paths");
  const form = useTranslations("rounds.form");
  const format = useFormatter();
  const change = useChange();
  const blank = { id: "", revision: "", title: "", summary: "", problems: [] };
  const edit = useEdit<EditablePath>(
    stored ?? { ...blank, classId: choices.classes[0]?.id ?? null },
  );
  const { id, revision, ...settings } = edit.value;
  const [clashes, setClashes] = useState<string[]>();

  async function catchUp(): Promise<void> {
    const theirs = (await api("GET /api/v1/paths")).rows.find((row) => row.id === id);
    if (!theirs) return;
    const merged = mergePath(edit.base, settings, theirs);
    edit.rebase(theirs);
    edit.change(merged.path);
    setClashes(
      merged.clashes.map((name) => `${t(`fields.${name}`)} (\u2068${theirs[name]}\u2069)`),
    );
  }
  async function save(): Promise<void> {
    await (stored
      ? onConflict(change(api(`PUT /api/v1/paths/${id}`, { ...settings, revision })), catchUp)
      : change(api("POST /api/v1/paths", settings)));
    onSaved();
  }
  return (
    <Form action={t("save")} unsaved={edit.isChanged} onSend={save}>
      <div className="grid gap-4 sm:grid-cols-2">
        <Field label={t("fields.title")}>
          <TextInput
            name="title"
            dir="auto"
            required
            maxLength={PATH_LIMITS.title}
            value={settings.title}
            onChange={({ target }) => edit.change({ title: target.value })}
          />
        </Field>
        <Field label={t("fields.classId")}>
          <Select
            name="classId"
            className="h-10 w-full"
            value={settings.classId ?? ""}
            onChange={({ target }) => edit.change({ classId: target.value || null })}
          >
            {choices.classes.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
            <option value="">{t("everyone")}</option>
          </Select>
        </Field>
      </div>
      <Field label={t("fields.summary")}>
        <TextInput
          name="summary"
          dir="auto"
          maxLength={PATH_LIMITS.summary}
          value={settings.summary}
          onChange={({ target }) => edit.change({ summary: target.value })}
        />
      </Field>
      <PathSteps
        steps={settings.problems}
        choices={choices.problems}
        onChange={(problems) => edit.change({ problems })}
      />
      {clashes && (
        <Notice tone="warn">
          {form("caughtUp")}{" "}
          {clashes.length > 0 && form("clashes", { names: format.list(clashes) })}
        </Notice>
      )}
    </Form>
  );
}
