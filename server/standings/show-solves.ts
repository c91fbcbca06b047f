import type { Transaction } from "../platform/database/database.ts";
import { paced } from "../platform/process/slices.ts";
import type { Site } from "../platform/site/site.ts";
import { addTask, type Task, type TaskOutcome } from "../platform/tasks/task.ts";
import { refreshSolve } from "./refresh-standings.ts";

/** Call it in the transaction that ends an exam's or a freeze's cover of these problems. */
export function planShowingSolves(
  tx: Transaction,
  slugs: string[],
  owner: string,
): Promise<Task[]> {
  return Array.fromAsync(slugs, (subject) =>
    addTask(tx, { type: "solves", subject, priority: "background", owner }),
  );
}

/**
 * Shows the solves of a problem that no exam or freeze covers any longer. A term's worth would hold
 * up every other write, so each solver has a transaction of their own.
 */
export async function showSolves({ db }: Site, problemSlug: string): Promise<TaskOutcome> {
  const solvers = await db.timing.groupBy({ by: "userId", where: { problemSlug, frozen: true } });
  for await (const { userId } of paced(solvers)) {
    await db.$transaction((tx) => refreshSolve(tx, { userId, problemSlug }));
  }
  return "done";
}
