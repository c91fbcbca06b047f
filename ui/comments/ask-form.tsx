import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import type { Askable } from "#core/api/comments.ts";
import type { Problem } from "#core/api/problems.ts";
import type { Attempt } from "#core/api/submissions.ts";
import { COMMENT_LIMITS } from "#core/comments/limits.ts";
import { stringifyJson } from "#core/values/json.ts";
import type { Input } from "#core/values/value.ts";
import { api } from "../api/client.ts";
import { Checkbox } from "../controls/checkbox.tsx";
import { Field, Select, TextArea } from "../controls/field.tsx";
import { Form } from "../controls/form.tsx";
import { viewOf } from "../kinds/kinds.ts";
import { useTyped } from "./use-typed.ts";

const PREVIEW_LENGTH = 200;

interface AskFormProps {
  problem: Problem;
  program: Attempt;
  failing: Input | undefined;
  classes: Askable["rows"];
  onAsked: (id: string) => void;
}

export function AskForm({ problem, program, failing, classes, onAsked }: AskFormProps): ReactNode {
  const t = useTranslations("comments.ask");
  const typing = useTyped(`question:${problem.slug}`);
  const [withInput, setWithInput] = useState(true);
  const [chosen, choose] = useState<string>();
  const asked = classes.find(({ id }) => id === chosen) ?? classes[0];
  const fits = new Blob([stringifyJson(failing ?? {})]).size <= COMMENT_LIMITS.inputKb * 1024;

  async function send(): Promise<void> {
    const { text } = typing;
    const input = withInput && fits ? failing : undefined;
    const question = { ...program, text, input, classId: asked?.id };
    const { id } = await api("POST /api/v1/conversations", question);
    typing.clear(text);
    onAsked(id);
  }

  return (
    <Form
      action={t("send")}
      unsaved={typing.isAtRisk}
      onSend={send}
      footer={(button, notices) => (
        <>
          {notices}
          <div>{button}</div>
        </>
      )}
    >
      {classes.length > 1 && (
        <Field label={t("class")}>
          <Select name="classId" value={asked?.id} onChange={({ target }) => choose(target.value)}>
            {classes.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </Select>
        </Field>
      )}
      <Field label={t("label")} hint={t("hint", { name: asked?.name ?? "" })}>
        <TextArea
          name="text"
          dir="auto"
          rows={3}
          required
          maxLength={COMMENT_LIMITS.text}
          value={typing.text}
          onChange={({ target }) => typing.change({ text: target.value })}
        />
      </Field>
      {failing && fits && (
        <div className="grid grid-cols-1 gap-1">
          <Checkbox label={t("withInput")} checked={withInput} onChange={setWithInput} />
          <code dir="ltr" className="text-muted truncate text-xs">
            {viewOf(problem).showInput(failing).slice(0, PREVIEW_LENGTH)}
          </code>
        </div>
      )}
      {!fits && <p className="text-muted text-xs">{t("inputTooLarge")}</p>}
    </Form>
  );
}
