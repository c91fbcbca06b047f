import { Refusal } from "#core/messages/refusal.ts";
import type { ClosedExam } from "#core/rounds/exam.ts";
import type { Prisma } from "#prisma/generated/client.ts";
import { closedExamOf } from "../platform/database/statements/exams.ts";
import type { Caller } from "../platform/site/site.ts";

/** The closed-book exam that the caller is sitting, if any. `isClosed` says what it closes. */
export async function closedExam({ site, actor }: Caller): Promise<ClosedExam | undefined> {
  return actor && closedExamOf(site.db, actor.id);
}

/** The submissions that it leaves open, for a query. Put it in an `AND`. */
export function openSubmissions(exam: ClosedExam | undefined): Prisma.SubmissionWhereInput {
  return exam ? { problemSlug: { in: exam.slugs }, receivedAt: { gte: exam.since } } : {};
}

/** For what is closed as a whole, such as editing problems or exporting one's data. */
export async function requireNoClosedExam(caller: Caller): Promise<void> {
  const exam = await closedExam(caller);
  if (exam) throw closedByExam(exam);
}

export function closedByExam({ title, roundId }: ClosedExam): Refusal {
  return new Refusal("forbidden", {
    key: "errors.closedByExam",
    params: { round: title, roundId },
  });
}
