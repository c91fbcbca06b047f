import type { JudgingStatus, Verdict } from "../judging/verdict.ts";
import { daysLate } from "./calendar.ts";

/** A submission with its counting judging. */
export interface Try {
  id: string;
  userId: string;
  problemSlug: string;
  receivedAt: Date;
  status: JudgingStatus;
  verdict: Verdict | null;
  fraction: number;
  /** Made of saved code when time was up. It can only help. */
  isHandIn?: boolean;
  /** When its author's own timer began. */
  startedAt?: Date;
}

export interface ScoringRules {
  counted: "best" | "last";
  partialCredit: boolean;
  latePenalty: number;
  timeZone: string;
}

export interface Scored {
  counted: Try;
  score: number;
  daysLate: number;
}

/** Scores are kept to hundredths, so that what is shown is what is summed. */
export function toHundredths(score: number): number {
  return Math.round(score * 100) / 100;
}

export function sumOf(scores: (number | null)[]): number {
  return toHundredths(scores.reduce<number>((sum, score) => sum + (score ?? 0), 0));
}

/** Null where there is no score at all: nothing sent is not the same as nothing earned. */
export function totalOf(parts: { score: number | null }[]): number | null {
  const scores = parts.map(({ score }) => score);
  return scores.every((score) => score === null) ? null : sumOf(scores);
}

export function oldestFirst(a: Pick<Try, "id" | "receivedAt">, b: typeof a): number {
  return a.receivedAt.getTime() - b.receivedAt.getTime() || (a.id < b.id ? -1 : 1);
}

export function isWaiting({ status }: Try): boolean {
  return status === "queued" || status === "judging";
}

/**
 * Which of one learner's tries at one problem counts, and for how much. They come oldest first,
 * and of equal scores the first is the best. One without a verdict changes nothing.
 */
export function scoreTries(
  tries: Try[],
  rules: ScoringRules,
  { weight, dueAt }: { weight: number; dueAt: Date },
): Scored | undefined {
  const judged = tries.filter(({ status }) => status === "done");
  const lastOwn = judged.findLastIndex(({ isHandIn }) => !isHandIn);
  const scored = judged.slice(rules.counted === "last" ? Math.max(lastOwn, 0) : 0).map((one) => {
    const late = daysLate(dueAt, one.receivedAt, rules.timeZone);
    const earned = rules.partialCredit ? one.fraction : Number(one.verdict === "accepted");
    const kept = Math.max(0, 1 - (late * rules.latePenalty) / 100);
    return { counted: one, score: toHundredths(weight * earned * kept), daysLate: late };
  });
  return scored.toSorted((a, b) => b.score - a.score)[0];
}
