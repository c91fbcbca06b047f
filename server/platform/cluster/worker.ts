import { Worker, type Job } from "bullmq";
import { hostname } from "node:os";
import type { Logger } from "pino";
import type { ProblemVersion } from "#core/problems/problem.ts";
import { filesIn } from "#core/problems/stored-file.ts";
import { environmentsOn, inTurn, Turn, type JobLength, type Judge, type Longer } from "#judge";
import { throttleProgress } from "../services/throttle-progress.ts";
import { attach, takeIn } from "./attachments.ts";
import type { Bus } from "./bus.ts";
import { BEAT_MS, idsOn, type WorkerMember } from "./member.ts";
import { openRedis } from "./open-redis.ts";
import { Stalls } from "./stalls.ts";
import {
  longerQueueOf,
  packOutcome,
  REDIS_PREFIX,
  TurnOver,
  unpackJob,
  type JobResult,
} from "./wire.ts";

/** A worker that is silent this long loses its jobs to others, and can no longer finish them. */
const WORKER_LEASE_MS = 10_000;

/** A job that is sent again starts from its first test. After this long, that would lose too much. */
const SEND_BACK_WITHIN_MS = 1000;

interface Parts {
  redisUrl: string;
  bus: Bus;
  log: Logger;
  judge: Judge;
  slots: number;
  versions: { get(hash: string): Promise<ProblemVersion> };
}

/** Takes jobs from the queue for its languages. Disposing lets it finish those that it holds. */
export async function startWorker(parts: Parts): Promise<AsyncDisposable> {
  const { redisUrl, bus, log, judge, slots } = parts;
  const { languages, environments } = judge;
  const offered = {
    functions: judge.languagesFor("functions"),
    programs: judge.languagesFor("programs"),
  };
  const queue = Object.values(offered)
    .map((list) => idsOn(list).join("+"))
    .concat(environmentsOn(environments).sort())
    .join(".");
  const id = crypto.randomUUID();
  const self: WorkerMember = {
    kind: "worker",
    name: hostname(),
    queue,
    slots,
    languages,
    offered,
    environments,
  };

  const stalls = new Stalls();
  const connection = openRedis(redisUrl, { maxRetriesPerRequest: null });
  const inHand = new Map<string | undefined, AbortController>();
  bus.hear("abandoned", ({ job }) => inHand.get(job)?.abort());
  async function perform(job: Job<string>): Promise<string> {
    const abandoned = new AbortController();
    inHand.set(job.id, abandoned);
    try {
      return await stalls.without(() => packOutcome(() => carryOut(parts, job, abandoned.signal)));
    } finally {
      inHand.delete(job.id);
    }
  }
  const workers = [queue, longerQueueOf(queue)].map((name) =>
    new Worker<string, string>(name, perform, {
      connection,
      prefix: REDIS_PREFIX,
      concurrency: slots,
      lockDuration: WORKER_LEASE_MS,
      lockRenewTime: WORKER_LEASE_MS / 4,
      stalledInterval: WORKER_LEASE_MS / 4,
      runRetryDelay: 500,
    })
      // Only the holder of a job's lock can complete it, so a late outcome is never announced.
      .on("completed", (job) => void bus.tell("finished", { job: job.id ?? "" }))
      .on("error", (error) => {
        if (bus.isUp) log.warn({ err: error }, "A job could not be taken or finished");
      }),
  );
  await Promise.all(workers.map((worker) => worker.waitUntilReady()));

  const announce = (): Promise<unknown> => bus.tell("present", { id, ...self });
  const beat = setInterval(() => void announce(), BEAT_MS);
  await announce();
  return {
    async [Symbol.asyncDispose]() {
      self.slots = 0;
      await announce();
      await Promise.all(workers.map((worker) => worker.close(!bus.isUp)));
      clearInterval(beat);
      stalls[Symbol.dispose]();
      connection.disconnect();
      await bus.tell("left", { id });
    },
  };
}

async function carryOut(
  { bus, judge, versions }: Parts,
  queued: Job<string>,
  signal: AbortSignal,
): Promise<JobResult> {
  const { job, attachments, length } = await unpackJob(queued.data, versions);
  await takeIn(judge.files, attachments);
  const result = await inTurn(length && turnOf(length, signal), () =>
    judge.perform(
      job,
      throttleProgress((progress) => void bus.tell("progress", { job: queued.id ?? "", progress })),
    ),
  );

  const named = filesIn(result);
  const given = new Set(named.length > 0 ? filesIn(job).map(({ sha256 }) => sha256) : []);
  const made = named.filter(({ sha256 }) => !given.has(sha256));
  return { result, attachments: await attach(judge.files, made) };
}

function turnOf(length: JobLength, signal: AbortSignal): Turn {
  const startedAt = performance.now();
  const next = (needs: Longer): Promise<Longer> =>
    length === "short" || performance.now() - startedAt < SEND_BACK_WITHIN_MS
      ? Promise.reject(new TurnOver(needs))
      : Promise.resolve(needs);
  return new Turn({ next, isWanted: () => false, signal }, length);
}
