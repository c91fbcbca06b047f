import type { TaskType } from "#core/api/operations.ts";
import type { Transaction } from "../database/database.ts";
import type { Priority } from "../services/slots.ts";

/** There is at most one of a type for a subject. */
export interface Task {
  type: TaskType;
  subject: string;
  priority: Priority;
  owner: string;
}

/**
 * `later` runs the task again at a sweep, and a date at the first sweep after it. A function is its
 * next step, which waits for a turn.
 */
export type TaskOutcome = "done" | "later" | Date | (() => Promise<TaskOutcome>);

export interface TaskHandler {
  /** It may run more than once for a subject, also after it has done its work. */
  run: (subject: string) => Promise<TaskOutcome>;
  /** For one that asks the scheduler for turns itself. In a slot, it could wait for that slot. */
  takesNoSlot?: true;
  /** For one that waits on another host: it takes no slot, and a node runs only so many at once. */
  atOnce?: number;
  /** Whatever it throws is a failure for now. It is tried for ever, after longer and longer waits. */
  neverGivesUp?: true;
  /** After its last try, so that nobody goes on waiting for it. */
  giveUp?: (tx: Transaction, subject: string) => Promise<unknown>;
}

/**
 * Once the transaction commits, the task will run whatever befalls this process. Hand it to
 * `site.tasks.start` then, or it waits for a sweep. One that is under way starts again.
 */
export async function addTask(tx: Transaction, task: Task): Promise<Task> {
  const { type, subject } = task;
  await tx.task.upsert({
    where: { type_subject: { type, subject } },
    create: task,
    update: { status: "waiting", dueAt: null, lease: null, faults: 0 },
    select: { type: true },
  });
  return task;
}

/**
 * As `addTask`, for work that must stay in order and that never gives up. One that is under way ends
 * before it starts again, and one that is backing off keeps its wait.
 */
export async function addSerialTask(tx: Transaction, task: Task): Promise<Task> {
  const { type, subject } = task;
  await tx.task.upsert({
    where: { type_subject: { type, subject } },
    create: task,
    update: { again: true },
    select: { type: true },
  });
  // Only a wait that the task chose for itself ends here.
  const where = { type, subject, status: "waiting", faults: 0, dueAt: { not: null } } as const;
  await tx.task.updateMany({ where, data: { dueAt: null } });
  return task;
}

/** As `addSerialTask`, when a person asks for it: any back-off ends. */
export async function hastenTask(tx: Transaction, task: Task): Promise<Task> {
  const { type, subject } = task;
  await tx.task.updateMany({ where: { type, subject }, data: { faults: 0 } });
  return addSerialTask(tx, task);
}
