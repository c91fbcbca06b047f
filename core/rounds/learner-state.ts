import type { Try } from "./score.ts";

export const LEARNER_STATES = ["not_started", "trying", "stuck", "solved"] as const;
export type LearnerState = (typeof LEARNER_STATES)[number];

/** So many tries in a row that do no better than an earlier one. */
export const STUCK_AFTER = 2;

/** Where one learner stands with one problem. */
export interface Effort {
  state: LearnerState;
  /** Up to the first accepted one. */
  tries: number;
  solvedAt?: Date;
}

/** Tries come oldest first. One that the judge failed on is no fault of the learner's. */
export function effortOf(
  sent: Pick<Try, "status" | "verdict" | "fraction" | "receivedAt">[],
): Effort {
  if (sent.length === 0) return { state: "not_started", tries: 0 };
  const tries = sent.filter(({ status }) => status !== "failed");
  const solve = tries.find(({ verdict }) => verdict === "accepted");
  if (solve)
    return { state: "solved", tries: tries.indexOf(solve) + 1, solvedAt: solve.receivedAt };

  let best = -1;
  let sinceBest = 0;
  for (const { fraction } of tries.filter(({ status }) => status === "done")) {
    sinceBest = fraction > best ? 0 : sinceBest + 1;
    best = Math.max(best, fraction);
  }
  return { state: sinceBest >= STUCK_AFTER ? "stuck" : "trying", tries: tries.length };
}
