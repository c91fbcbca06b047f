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
