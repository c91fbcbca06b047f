import type { Transaction } from "../platform/database/database.ts";
import { markScores, type GradeScope } from "../platform/database/statements/lms-scores.ts";
import type { Site } from "../platform/site/site.ts";
import { addSerialTask, type Task } from "../platform/tasks/task.ts";

function gradesTask(linkId: string): Task {
  return { type: "grades", subject: linkId, priority: "background", owner: linkId };
}

/** Has these grades worked out again, and sent to any LMS that holds other ones. */
export async function queueLmsGrades(
  { settings }: Site,
  tx: Transaction,
  scope: GradeScope,
): Promise<Task[]> {
  // No LMS can reach a site that has no public address, so its verdicts pay for no query.
  if (settings.publicUrl === undefined) return [];
  return Array.fromAsync(await markScores(tx, scope), (id) => addSerialTask(tx, gradesTask(id)));
}
