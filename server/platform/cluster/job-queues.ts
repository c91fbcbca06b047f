import { Queue } from "bullmq";
import { addAbortListener } from "node:events";
import { environmentLacking, type JobNeeds, type JobProgress } from "#judge";
import { outage } from "../process/outage.ts";
import type { Bus } from "./bus.ts";
import { idsOn, type WorkerMember } from "./member.ts";
import type { Members } from "./members.ts";
import { longerQueueOf, REDIS_PREFIX } from "./wire.ts";

const CHECK_EVERY_MS = 1000;
/** A job that keeps ending its workers is given up. */
const MAX_SENDINGS = 3;
/** For results that nobody collects, because their node has gone. */
const KEPT = { age: 300 };

export interface QueuedJob {
  name: string;
  data: string;
  /** Lower goes first. */
  priority: number;
  needs: JobNeeds;
  /** It has outlasted a short turn. */
  isLonger: boolean;
  /** Drops it, whether it waits or runs. */
  signal?: AbortSignal;
  onProgress?: (progress: JobProgress) => void;
}

interface Sent {
  job: QueuedJob;
  queue: Queue<string, string>;
  /** Has the job looked at now, and not only at the next check. */
  wake: () => void;
}

/** Sends jobs to the workers and waits for their outcomes, sending again those that get lost. */
export class JobQueues implements Disposable {
  readonly #bus: Bus;
  readonly #members: Members;
  readonly #queues = new Map<string, Queue<string, string>>();
  readonly #sent = new Map<string, Sent>();
  #stopped = false;

  constructor(bus: Bus, members: Members) {
    this.#bus = bus;
    this.#members = members;
    bus.hear("finished", ({ job }) => this.#sent.get(job)?.wake());
    bus.hear("progress", ({ job, progress }) => this.#sent.get(job)?.job.onProgress?.(progress));
  }

  /** Gives the packed outcome. Throws an outage when the queue or its workers are away. */
  async send(job: QueuedJob): Promise<string> {
    for (let sending = 0; sending < MAX_SENDINGS; sending++) {
      const outcome = await this.#sendOnce(job);
      if (outcome !== undefined) return outcome;
    }
    throw new Error(`A job was lost ${String(MAX_SENDINGS)} times: ${job.name}.`);
  }

  [Symbol.dispose](): void {
    this.#stopped = true;
    for (const { wake } of this.#sent.values()) wake();
  }

  async #sendOnce(job: QueuedJob): Promise<string | undefined> {
    const queue = this.#queueFor(job);
    const jobId = crypto.randomUUID();
    let woken = Promise.withResolvers<undefined>();
    const wake = (): void => woken.resolve(undefined);
    using _checks = setInterval(wake, CHECK_EVERY_MS);
    job.signal?.throwIfAborted();
    using _abandoned = job.signal && addAbortListener(job.signal, wake);
    this.#sent.set(jobId, { job, queue, wake });
    try {
      const options = {
        jobId,
        priority: job.priority,
        removeOnComplete: KEPT,
        removeOnFail: true,
      };
      await queue.add(job.name, job.data, options).catch(queueDown);
      for (;;) {
        await woken.promise;
        woken = Promise.withResolvers();
        if (job.signal?.aborted) void this.#bus.tell("abandoned", { job: jobId });
        job.signal?.throwIfAborted();
        const state = await queue.getJobState(jobId).catch(queueDown);
        if (state === "completed") return (await queue.getJob(jobId).catch(queueDown))?.returnvalue;
        if (this.#stopped) throw outage("stopping");
        const isServed = this.#members.workers.some(
          (worker) => queueOf(worker, job) === queue.name,
        );
        if (state === "unknown" || state === "failed" || !isServed) return undefined;
      }
    } finally {
      this.#sent.delete(jobId);
      queue.remove(jobId).catch(() => undefined);
    }
  }

  /** Of the queues whose workers have the languages, the one that this node has loaded least. */
  #queueFor(job: QueuedJob): Queue<string, string> {
    const { support, languages } = job.needs;
    if (this.#stopped) throw outage("stopping");
    if (!this.#bus.isUp) throw outage("queueDown");
    const having = (wanted: string[]): WorkerMember[] =>
      this.#members.workers.filter(
        ({ offered, environments, slots }) =>
          slots > 0 &&
          !environmentLacking(environments, job.needs) &&
          wanted.every((id) => idsOn(offered[support]).includes(id)),
      );
    const best = having(languages);
    const able = best.length > 0 ? best : having(languages.slice(0, 1));
    const loads = [...Map.groupBy(able, (worker) => queueOf(worker, job))].map(
      ([name, workers]) => {
        const sent = [...this.#sent.values()].filter(({ queue }) => queue.name === name).length;
        return { name, load: (sent + 1) / workers.reduce((sum, { slots }) => sum + slots, 0) };
      },
    );
    const [least] = loads.sort((a, b) => a.load - b.load);
    if (!least) throw outage("noWorker");
    return this.#queues.get(least.name) ?? this.#open(least.name);
  }

  #open(name: string): Queue<string, string> {
    const queue = new Queue<string, string>(name, {
      connection: this.#bus.redis,
      prefix: REDIS_PREFIX,
      skipVersionCheck: true,
      skipWaitingForReady: true,
      // Nothing reads BullMQ's events, and each would hold a whole outcome.
      streams: { events: { maxLen: 1 } },
    });
    // The bus reports a lost connection.
    queue.on("error", () => undefined);
    this.#queues.set(name, queue);
    return queue;
  }
}

function queueOf({ queue }: WorkerMember, { isLonger }: QueuedJob): string {
  return isLonger ? longerQueueOf(queue) : queue;
}

function queueDown(error: unknown): never {
  throw outage("queueDown", error);
}
