import type { Transaction } from "../platform/database/database.ts";
import type { GradeScope } from "../platform/database/statements/lms-scores.ts";
import type { Site } from "../platform/site/site.ts";
import type { Task } from "../platform/tasks/task.ts";
import { queueLmsGrades } from "./queue-lms-grades.ts";

export interface GradeChange {
  roundId: string;
  /** Left out for the whole class. */
  userIds?: string[];
  cause: "rejudge" | "extension" | "override" | "settings" | "release";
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
  const tasks = await queueLmsGrades(site, tx, scopeOf(change));
  return tasks;
}

/** A round's hidden results also hold back the grades of other rounds that have its problems. */
function scopeOf({ roundId, userIds, cause }: GradeChange): GradeScope {
  const mayReveal = cause === "release" || cause === "settings";
  return mayReveal ? { sharingProblemsWith: roundId } : { roundId, userIds };
}
