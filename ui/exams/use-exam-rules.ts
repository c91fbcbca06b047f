import { useTranslations } from "next-intl";
import type { Round } from "#core/api/rounds.ts";

/** A sentence for each of the round's exam settings, as it holds for the viewer. */
export function useExamRules(round: Round): string[] {
  const t = useTranslations("exams.rules");
  const { timerMinutes, timeFactor, maxSubmissions } = round;
  return [
    timerMinutes > 0 && t("timer", { minutes: Math.floor(timerMinutes * timeFactor) }),
    maxSubmissions > 0 && t("limit", { count: maxSubmissions }),
    round.closedBook && t("closedBook"),
    round.autoSubmit && t(maxSubmissions > 0 ? "autoSubmitIfLeft" : "autoSubmit"),
    round.resultsHidden && t("hidden"),
    round.revealTests && t("revealed"),
  ].filter((rule) => rule !== false);
}
