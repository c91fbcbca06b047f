"use client";

import { Pencil, Trash2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import type { KeptAnswer } from "#core/api/mistakes.ts";
import type { Problem } from "#core/api/problems.ts";
import { api } from "../api/client.ts";
import { onConflict } from "../api/on-conflict.ts";
import { useAction } from "../api/use-action.ts";
import { useChange } from "../api/use-change.ts";
import { Visualization } from "../boards/visualization.tsx";
import { IconButton } from "../controls/button.tsx";
import { Confirm, Dialog } from "../controls/dialog.tsx";
import { Form } from "../controls/form.tsx";
import { Badge, FailureNotice } from "../controls/notice.tsx";
import { CardSection } from "../controls/section.tsx";
import { useEdit } from "../controls/use-edit.ts";
import { viewOf } from "../kinds/kinds.ts";
import { TextBlock } from "../results/text-block.tsx";
import { AnswerFields } from "./answer-fields.tsx";
import { AnswerText } from "./answer-text.tsx";

interface AnswerProps {
  problem: Problem;
  answer: KeptAnswer;
}

export function KeptAnswers(props: { problem: Problem; answers: KeptAnswer[] }): ReactNode {
  const t = useTranslations("mistakes.kept");
  return (
    <CardSection title={t("title")} lead={t("lead")}>
      {props.answers.map((answer) => (
        <KeptAnswerRow key={answer.id} problem={props.problem} answer={answer} />
      ))}
    </CardSection>
  );
}

function KeptAnswerRow({ problem, answer }: AnswerProps): ReactNode {
  const t = useTranslations("mistakes.kept");
  const results = useTranslations("results");
  const change = useChange();
  const remove = useAction(() =>
    change(api(`DELETE /api/v1/problems/${problem.slug}/kept-answers/${answer.id}`)),
  );
  const [isInputShown, showInput] = useState(false);
  const { name, input } = answer;
  return (
    <div className="grid min-w-0 gap-2 border-t pt-3">
      <div className="flex items-center gap-2">
        <h3 className="min-w-0 font-medium wrap-anywhere">
          <bdi>{name}</bdi>
        </h3>
        <Badge tone="bad">{results(`verdicts.${answer.verdict}`)}</Badge>
        <span className="flex-1" />
        <Dialog
          wide
          button={<IconButton icon={Pencil} label={t("edit", { name })} />}
          title={t("editTitle")}
        >
          {(close) => <EditForm problem={problem} answer={answer} close={close} />}
        </Dialog>
        <Confirm
          button={<IconButton icon={Trash2} label={t("remove", { name })} />}
          title={t("removeTitle")}
          consequence={t("removeConsequence")}
          onConfirm={remove.start}
        />
      </div>
      <FailureNotice failure={remove.failure} />
      <AnswerText html={answer.html} />
      {input && (
        <details onToggle={({ currentTarget }) => showInput(currentTarget.open)}>
          <summary className="text-muted cursor-pointer text-sm">{t("input")}</summary>
          {isInputShown && (
            <div className="mt-2 grid gap-3">
              <div className="w-56 empty:hidden">
                <Visualization name={problem.visualizer} input={input} result={undefined} />
              </div>
              <TextBlock label={results("input")} text={viewOf(problem).showInput(input)} />
            </div>
          )}
        </details>
      )}
    </div>
  );
}

function EditForm({ problem, answer, close }: AnswerProps & { close: () => void }): ReactNode {
  const t = useTranslations("mistakes.kept");
  const change = useChange();
  const edit = useEdit(answer);
  const [theirs, setTheirs] = useState<string>();
  const path = `/api/v1/problems/${problem.slug}/kept-answers` as const;

  async function catchUp(): Promise<void> {
    const newest = (await api(`GET ${path}`)).rows.find(({ id }) => id === answer.id) ?? answer;
    edit.rebase(newest);
    setTheirs(newest.text);
  }
  async function save(): Promise<void> {
    const { name, text, revision } = edit.value;
    await onConflict(change(api(`PUT ${path}/${answer.id}`, { name, text, revision })), catchUp);
    close();
  }
  return (
    <Form action={t("save")} onSend={save}>
      <AnswerFields needsText value={edit.value} onChange={edit.change} />
      {theirs !== undefined && <TextBlock label={t("theirs")} text={theirs} />}
    </Form>
  );
}
