import { toLatinDigits } from "../values/digits.ts";

/** The settings that make a round an exam. Each works alone. */
export interface ExamRules {
  timerMinutes: number;
  accessCode: string;
  maxSubmissions: number;
  hideResults: boolean;
  revealTests: boolean;
  closedBook: boolean;
  autoSubmit: boolean;
}

export const NO_EXAM: ExamRules = {
  timerMinutes: 0,
  accessCode: "",
  maxSubmissions: 0,
  hideResults: false,
  revealTests: false,
  closedBook: false,
  autoSubmit: false,
};

export const EXAM_LIMITS = {
  timerMinutes: 7 * 24 * 60,
  shortestCode: 6,
  longestCode: 64,
  maxSubmissions: 1000,
  timeFactor: 10,
};

const RULES = Object.keys(NO_EXAM) as (keyof ExamRules)[];

/** Picks them out of a round or a request. Those that it lacks are `otherwise`'s. */
export function examRulesOf(given: Partial<ExamRules>, otherwise = NO_EXAM): ExamRules {
  const entries = RULES.map((name) => [name, given[name] ?? otherwise[name]]);
  return Object.fromEntries(entries) as ExamRules;
}

export function isExam(round: Partial<ExamRules>): boolean {
  return RULES.some((name) => Boolean(round[name]));
}

/** Whether each learner must start it before they see its problems. */
export function needsStart({ timerMinutes, accessCode, closedBook }: ExamRules): boolean {
  return timerMinutes > 0 || accessCode !== "" || closedBook;
}

/** A code is read off a board, so its case, its spaces and the script of its digits don't count. */
export function comparableCode(code: string): string {
  return toLatinDigits(code.normalize("NFKC").toLowerCase()).replace(/[\s\p{Cf}]/gu, "");
}

/** Whether the round's scores must reach no learner yet, on a page or by any other way. */
export function isUnreleased(round: { hideResults: boolean; releasedAt: Date | null }): boolean {
  return round.hideResults && round.releasedAt === null;
}

/** A closed-book exam that someone is sitting. All is closed to them but their work in it. */
export interface ClosedExam {
  roundId: string;
  title: string;
  /** Of its problems. */
  slugs: string[];
  since: Date;
  until: Date;
}

/** Of a submission, a draft or a comment, by its problem and when it was made. */
export function isClosed(exam: ClosedExam | undefined, slug: string, madeAt: Date): boolean {
  return exam !== undefined && (!exam.slugs.includes(slug) || madeAt < exam.since);
}
