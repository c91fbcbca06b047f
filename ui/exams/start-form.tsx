import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { EXAM_LIMITS } from "#core/rounds/exam.ts";
import { api } from "../api/client.ts";
import { markPageStale } from "../api/stale-page.ts";
import { Field, TextInput } from "../controls/field.tsx";
import { Form } from "../controls/form.tsx";
import { Notice } from "../controls/notice.tsx";
import { useRound } from "../rounds/round-frame.tsx";
import { useExamRules } from "./use-exam-rules.ts";

/** In place of the problems, for a learner who has not started. */
export function StartForm(): ReactNode {
  const t = useTranslations("exams.start");
  const { round, refresh } = useRound();
  const rules = useExamRules(round);
  const minutesLeft = Math.floor((Date.parse(round.dueAt) - Date.parse(round.now)) / 60_000);

  async function start(fields: FormData): Promise<void> {
    const accessCode = fields.get("accessCode") ?? "";
    await api(`POST /api/v1/rounds/${round.id}/start`, { accessCode });
    await refresh();
    markPageStale();
  }
  return (
    <section className="flex flex-col gap-4 p-4 sm:p-5">
      <h2 className="text-base font-semibold">{t("title")}</h2>
      <ul className="grid list-disc gap-1 ps-5 text-sm leading-6">
        {[t("lead"), ...rules].map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
      </ul>
      {minutesLeft < Math.floor(round.timerMinutes * round.timeFactor) && (
        <Notice tone="warn">{t("lessTime", { minutes: minutesLeft })}</Notice>
      )}
      <Form action={t("action")} unsaved={false} onSend={start}>
        {round.hasAccessCode && (
          <Field label={t("code")}>
            <TextInput
              name="accessCode"
              required
              dir="auto"
              autoComplete="off"
              autoCapitalize="off"
              spellCheck={false}
              maxLength={2 * EXAM_LIMITS.longestCode}
            />
          </Field>
        )}
      </Form>
    </section>
  );
}
