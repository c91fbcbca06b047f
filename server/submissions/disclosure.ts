import { isClosed } from "#core/rounds/exam.ts";
import type { Submission } from "#prisma/generated/client.ts";
import { requireActor } from "../accounts/access.ts";
import { mayExamDecide } from "../platform/database/statements/exams.ts";
import type { Caller } from "../platform/site/site.ts";
import { closedByExam, closedExam } from "../problems/closed-exam.ts";
import { isResultHidden } from "../rounds/hidden-results.ts";
import { areTestsRevealed } from "../rounds/revealed-tests.ts";

/** How much exams let a reader know of a submission. */
export type Disclosure = "noResult" | "usual" | "everyTest";

/** For a caller who may read it, and is refused only while they sit an exam that closes it. */
export async function disclosureOf(caller: Caller, submission: Submission): Promise<Disclosure> {
  const { db } = caller.site;
  const { userId, problemSlug, receivedAt } = submission;
  const readerId = requireActor(caller).id;
  if (!(await mayExamDecide(db, readerId, problemSlug))) return "usual";

  const isOwn = userId === readerId;
  const exam = await closedExam(caller);
  if (exam && (!isOwn || isClosed(exam, problemSlug, receivedAt))) throw closedByExam(exam);
  if (!isOwn) return "usual";
  if (await isResultHidden(db, submission)) return "noResult";
  return (await areTestsRevealed(db, submission)) ? "everyTest" : "usual";
}
