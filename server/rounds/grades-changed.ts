import { isUnreleased } from "#core/rounds/exam.ts";
import type { Round } from "#prisma/generated/client.ts";
import type { Transaction } from "../platform/database/database.ts";
import type { Site } from "../platform/site/site.ts";
import type { Task } from "../platform/tasks/task.ts";
import { queueGradeNotices, scoresToWatch, type Learners, type Scores } from "./grade-notices.ts";
import { queueLmsGrades } from "./queue-lms-grades.ts";

export interface GradeChange extends Learners {
  /** From `scoresToWatch`. Those whose score is now another are told by mail. */
  before?: Scores;
  /** Only if it is known already. */
  after?: Scores;
}

/**
 * Call it in the transaction of whatever can change a round's grades after the fact, and hand what
 * it gives to `site.tasks.start` once that has committed. No grade need really have changed.
 */
export async function gradesChanged(
  site: Site,
  tx: Transaction,
  change: GradeChange,
): Promise<Task[]> {
  const { roundId, userIds, before } = change;
  if (before?.size) {
    const after = change.after ?? (await scoresToWatch(site, tx, change));
    await queueGradeNotices(site, tx, roundId, { before, after });
  }
  return queueLmsGrades(site, tx, { roundId, userIds });
}

/**
 * Hidden results hold an LMS's grades back, also those of other rounds that have their problems. Call
 * it in the transaction that may end this, while the round still has its problems.
 */
export async function requeueHeldGrades(
  site: Site,
  tx: Transaction,
  round: Round,
): Promise<Task[]> {
  return isUnreleased(round) ? queueLmsGrades(site, tx, { sharingProblemsWith: round.id }) : [];
}
