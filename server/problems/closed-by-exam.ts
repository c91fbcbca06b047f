import { Refusal } from "#core/messages/refusal.ts";
import type { ClosedExam } from "#core/rounds/exam.ts";

export function closedByExam({ title, roundId }: ClosedExam): Refusal {
  return new Refusal("forbidden", {
    key: "errors.closedByExam",
    params: { round: title, roundId },
  });
}
