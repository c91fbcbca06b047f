import type { Transaction } from "../platform/database/database.ts";
import type { FullJudging } from "../platform/database/statements/judgings.ts";
import type { Site } from "../platform/site/site.ts";
import { addTask, type Task } from "../platform/tasks/task.ts";
import { queueLmsGrades } from "../rounds/queue-lms-grades.ts";
import { priorityAndOwner } from "./judging-ref.ts";

export interface FollowUp {
  judgings: FullJudging[];
  tasks: Task[];
}

/**
 * Call it in the transaction that makes verdicts count: first ones, or those of a rejudge that is
 * applied. All that must follow a verdict is added here.
 */
export async function afterVerdicts(
  site: Site,
  tx: Transaction,
  judgings: FullJudging[],
): Promise<FollowUp> {
  const tasks = [];
  for (const judging of judgings.filter(({ search }) => search === "searching")) {
    const [priority, owner] = priorityAndOwner(judging, "search");
    tasks.push(await addTask(tx, { type: "search", subject: judging.id, priority, owner }));
  }
  for (const { submission } of judgings) {
    const { problemSlug, userId } = submission;
    tasks.push(...(await queueLmsGrades(site, tx, { problemSlug, userId })));
  }
  return { judgings, tasks };
}

/** Call it once that transaction has committed. */
export function announceVerdicts(site: Site, { judgings, tasks }: FollowUp): void {
  for (const task of tasks) site.tasks.start(task);
  for (const judging of judgings)
    site.events.publish("submission", judging.submissionId, { judging });
}
