import type { Transaction } from "../platform/database/database.ts";
import type { Site } from "../platform/site/site.ts";
import type { Task } from "../platform/tasks/task.ts";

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
  _site: Site,
  _tx: Transaction,
  _change: GradeChange,
): Promise<Task[]> {
  const tasks: Task[] = [];
  return tasks;
}
