import { useTranslations } from "next-intl";
import { useEffect, useEffectEvent, type ReactNode } from "react";
import type { Mistake } from "#core/api/mistakes.ts";
import { api } from "../api/client.ts";
import { Checkbox } from "../controls/checkbox.tsx";
import { Form } from "../controls/form.tsx";
import { Notice } from "../controls/notice.tsx";
import { useEdit } from "../controls/use-edit.ts";
import { useRound } from "../rounds/round-frame.tsx";
import { AnswerFields } from "./answer-fields.tsx";

export interface AnswerProps {
  mistake: Mistake;
  /** Of the group's answer, which a colleague may send while this one is written. */
  newestText: string;
  /** As the form opens and closes. */
  onWriting: (isWriting: boolean) => void;
  onSent: (count: number) => void;
}

export function AnswerForm(props: AnswerProps & { close: () => void }): ReactNode {
  const { mistake, newestText, close, onWriting, onSent } = props;
  const t = useTranslations("mistakes.form");
  const { round } = useRound();
  const { value, change } = useEdit({ name: mistake.name ?? "", text: mistake.text, keep: false });
  const tell = useEffectEvent(onWriting);
  useEffect(() => {
    tell(true);
    return () => tell(false);
  }, []);

  async function send(): Promise<void> {
    const path = `/api/v1/rounds/${round.id}/mistakes/${mistake.id}/answer` as const;
    onSent((await api(`POST ${path}`, value)).sent);
    close();
  }
  const text = value.text.trim();
  const due =
    text === "" ? 0 : mistake.learners.length - (text === mistake.text ? mistake.answered : 0);
  return (
    <Form action={t("send", { count: due })} onSend={send}>
      <AnswerFields value={value} needsText={value.keep} onChange={change} />
      {mistake.mayKeep && (
        <Checkbox
          label={t(mistake.isKept ? "replace" : "keep")}
          hint={t("keepHint")}
          checked={value.keep}
          onChange={(keep) => change({ keep })}
        />
      )}
      {newestText !== mistake.text && (
        <Notice tone="warn">
          {t("answeredMeanwhile")}
          <p dir="auto" className="whitespace-pre-line">
            {newestText}
          </p>
        </Notice>
      )}
    </Form>
  );
}
