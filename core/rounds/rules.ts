// Apart from the schemas, so that pages can use them without loading zod.
export const ROUND_KINDS = ["assignment", "contest"] as const;
export const COUNTED = ["best", "last"] as const;
export const RANKINGS = ["icpc", "points"] as const;

export const AIDS = ["hints", "editorial", "counterexamples", "oracle", "traces"] as const;
export type Aid = (typeof AIDS)[number];

export const FEEDBACK_LEVELS = ["full", "guided", "verdicts"] as const;
export const WITHHELD: Record<(typeof FEEDBACK_LEVELS)[number], readonly Aid[]> = {
  full: [],
  guided: ["editorial"],
  verdicts: AIDS,
};

/** With these, a learner could work a hidden result out. */
export const WITHHELD_UNTIL_RELEASE: readonly Aid[] = ["editorial", "counterexamples", "oracle"];

export const ROUND_LIMITS = {
  title: 120,
  description: 10_000,
  problems: 26,
  weight: 1000,
  lateDays: 30,
  penaltyMinutes: 240,
  extensionDays: 365,
  /** Of an announcement or a comment. */
  text: 2000,
};

/** A, B, C…, for a position counted from 0. */
export function letterOf(position: number): string {
  return String.fromCodePoint(65 + position);
}
