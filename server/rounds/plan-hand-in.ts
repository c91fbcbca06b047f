import type { Round } from "#prisma/generated/client.ts";
import type { Transaction } from "../platform/database/database.ts";
import { addTask, type Task } from "../platform/tasks/task.ts";

/** Call it in the transaction that makes a round, or moves anyone's deadline in it. */
export async function planHandIn(
  tx: Transaction,
  { id, autoSubmit }: Pick<Round, "id" | "autoSubmit">,
): Promise<Task[]> {
  if (!autoSubmit) return [];
  return [await addTask(tx, { type: "handIn", subject: id, priority: "live", owner: id })];
}
