import type { Transaction } from "../platform/database/database.ts";
import type { GradeScope } from "../platform/database/statements/lms-scores.ts";
import type { Site } from "../platform/site/site.ts";
import type { Task } from "../platform/tasks/task.ts";
import { queueGradeNotices, type Scores } from "./grade-notices.ts";
import { queueLmsGrades } from "./queue-lms-grades.ts";

export interface GradeChange {
  roundId: string;
  /** Left out for the whole class. */
  userIds?: string[];
  cause: "rejudge" | "extension" | "override" | "settings" | "release";
  /** From `scoresToWatch`. Those whose score is now another are told by mail. */
  before?: Scores;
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
  if (change.before) await queueGradeNotices(site, tx, change, change.before);
  return queueLmsGrades(site, tx, scopeOf(change));
}

/** A round's hidden results also hold back the grades of other rounds that have its problems. */
function scopeOf({ roundId, userIds, cause }: GradeChange): GradeScope {
  const mayReveal = cause === "release" || cause === "settings";
  return mayReveal ? { sharingProblemsWith: roundId } : { roundId, userIds };
}
