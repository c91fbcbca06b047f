import { randomUUID } from "node:crypto";
import type { Logger } from "pino";
import type { TaskType } from "#core/api/operations.ts";
import { isRefusal } from "#core/messages/refusal.ts";
import type { Prisma, Task as TaskRow } from "#prisma/generated/client.ts";
import type { Database } from "../database/database.ts";
import type { Scheduler } from "../services/scheduler.ts";
import { isOutage } from "../process/outage.ts";
import { backOffMs } from "./back-off.ts";
import { Lane } from "./lane.ts";
import type { Task, TaskHandler, TaskOutcome } from "./task.ts";

const LEASE_MS = 30_000;
const MAX_FAULTS = 5;

type Claimed = Task & Pick<TaskRow, "faults" | "lease">;

interface Parts {
  db: Database;
  log: Logger;
  scheduler: Scheduler;
}

/** Runs stored tasks in the scheduler's slots. Every node has one, and claims are atomic. */
export class TaskRunner implements AsyncDisposable {
  readonly #parts: Parts;
  readonly #handlers: Record<TaskType, TaskHandler>;
  readonly #leases = new Set<string>();
  readonly #lanes = new Map<TaskType, Lane>();
  readonly #renewal = setInterval(
    () => void this.#updateHeld({ dueAt: fromNow(LEASE_MS) }),
    LEASE_MS / 3,
  );
  #isStopped = false;

  constructor(parts: Parts, handlers: Record<TaskType, TaskHandler>) {
    this.#parts = parts;
    this.#handlers = handlers;
  }

  start(...tasks: Task[]): void {
    for (const task of tasks) {
      this.#enqueue(task, `${task.type}:${task.subject}`, () => this.#claimAndRun(task));
    }
  }

  /** Takes back the tasks whose lease ended before `lapsedBy`, or all, and starts those that are due. */
  async sweep(lapsedBy: Date | undefined): Promise<void> {
    const { db } = this.#parts;
    const lost = await db.task.findMany({ where: { status: "running", dueAt: { lt: lapsedBy } } });
    for (const task of lost) await this.#countFault(task as Claimed, "Its node stopped.", 0);
    for (const task of await db.task.findMany({ where: dueNow() })) this.start(task as Task);
  }

  /** Hands its tasks back, so that the next node need not wait for their leases to end. */
  async [Symbol.asyncDispose](): Promise<void> {
    clearInterval(this.#renewal);
    this.#isStopped = true;
    await this.#updateHeld({ status: "waiting", lease: null, dueAt: null });
  }

  #enqueue({ type, subject, priority, owner }: Task, key: string, work: () => Promise<void>): void {
    const { scheduler, log } = this.#parts;
    const run = (): Promise<void> =>
      work().catch((error: unknown) => {
        log.error({ err: error, type, subject }, "A task's state could not be stored");
      });
    const { takesNoSlot, atOnce } = this.#handlers[type];
    if (atOnce !== undefined) {
      const lane = this.#lanes.get(type) ?? new Lane(atOnce);
      this.#lanes.set(type, lane);
      lane.add(key, async () => (this.#isStopped ? undefined : run()));
    } else if (!takesNoSlot) scheduler.enqueue(priority, owner, key, run);
    else if (!this.#isStopped) void run();
  }

  async #claimAndRun({ type, subject, owner }: Task): Promise<void> {
    if (this.#isStopped) return;
    const lease = randomUUID();
    const [task] = await this.#parts.db.$writeFor(owner, (tx) =>
      tx.task.updateManyAndReturn({
        where: { type, subject, ...dueNow() },
        data: { status: "running", lease, dueAt: fromNow(LEASE_MS), again: false },
      }),
    );
    if (!task) return;
    this.#leases.add(lease);
    await this.#runStep({ ...(task as Claimed), lease }, () => this.#handlers[type].run(subject));
  }

  async #runStep(
    task: Claimed & { lease: string },
    step: () => Promise<TaskOutcome>,
  ): Promise<void> {
    const { db, log } = this.#parts;
    const outcome = await step().catch((error: unknown) => ({ error }));
    if (typeof outcome === "function") {
      this.#enqueue(task, task.lease, () => this.#runStep(task, outcome));
      return;
    }
    // If what follows can't be stored, the lease runs out and a sweep takes the task back.
    this.#leases.delete(task.lease);
    if (outcome === "done" || outcome instanceof Date) {
      await this.#finish(task, outcome);
    } else if (outcome === "later" || isOutage(outcome.error)) {
      const faults = outcome === "later" ? 0 : task.faults;
      const data = { status: "waiting", lease: null, dueAt: null, faults } as const;
      await db.task.updateMany({ where: held(task), data });
    } else {
      const { type, subject } = task;
      if (this.#handlers[type].neverGivesUp && isRefusal(outcome.error)) {
        log.warn({ type, subject, cause: outcome.error.message }, "A task failed for now");
      } else log.error({ err: outcome.error, type, subject }, "A task failed");
      await this.#countFault(task, String(outcome.error), backOffMs(task.faults));
    }
  }

  async #finish(task: Claimed, outcome: "done" | Date): Promise<void> {
    const isWantedAgain = await this.#parts.db.$writeFor(task.owner, async (tx) => {
      const where = { ...held(task), again: false };
      const data = { status: "waiting", lease: null, faults: 0, lastError: null } as const;
      const ended = await (outcome === "done"
        ? tx.task.deleteMany({ where })
        : tx.task.updateMany({ where, data: { ...data, dueAt: outcome } }));
      if (ended.count > 0) return false;
      const kept = await tx.task.updateMany({ where: held(task), data: { ...data, dueAt: null } });
      return kept.count > 0;
    });
    if (isWantedAgain) this.start(task);
  }

  #countFault(task: Claimed, error: string, waitMs: number): Promise<void> {
    const faults = task.faults + 1;
    const { neverGivesUp } = this.#handlers[task.type];
    const status = neverGivesUp || faults < MAX_FAULTS ? "waiting" : "failed";
    const dueAt = fromNow(status === "failed" ? 0 : waitMs);
    return this.#parts.db.$transaction(async (tx) => {
      const { count } = await tx.task.updateMany({
        where: held(task),
        data: { status, faults, dueAt, lease: null, lastError: error.slice(0, 500) },
      });
      if (count === 0 || status !== "failed") return;
      await this.#handlers[task.type].giveUp?.(tx, task.subject);
    });
  }

  async #updateHeld(data: Prisma.TaskUpdateManyMutationInput): Promise<void> {
    if (this.#leases.size === 0) return;
    const { db, log } = this.#parts;
    const where = { status: "running" as const, lease: { in: [...this.#leases] } };
    await db.task
      .updateMany({ where, data })
      .catch((error: unknown) => log.warn({ err: error }, "Tasks' leases could not be updated"));
  }
}

function held({ type, subject, lease }: Claimed): Pick<Claimed, "type" | "subject" | "lease"> {
  return { type, subject, lease };
}

function dueNow(): Prisma.TaskWhereInput {
  return { status: "waiting", OR: [{ dueAt: null }, { dueAt: { lte: new Date() } }] };
}

function fromNow(ms: number): Date {
  return new Date(Date.now() + ms);
}
