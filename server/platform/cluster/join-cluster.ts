import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import { RateLimiterMemory, RateLimiterRedis } from "rate-limiter-flexible";
import { startJudge } from "#judge";
import type { NodeServices } from "../services/judges.ts";
import type { VersionStore } from "../versions/version-store.ts";
import { LiveEvents } from "../services/live-events.ts";
import { outage } from "../process/outage.ts";
import { RateLimits } from "../services/rate-limits.ts";
import type { Settings } from "../process/settings.ts";
import { Bus } from "./bus.ts";
import { ClusterScheduler } from "./cluster-scheduler.ts";
import { JobQueues } from "./job-queues.ts";
import { BEAT_MS } from "./member.ts";
import { Members } from "./members.ts";
import { remoteJudge } from "./remote-judge.ts";
import { startWorker } from "./worker.ts";

/** How long a node that is stopping waits for its jobs. The rest are left to other nodes. */
const GRACE_MS = 5000;

/** A node that judges nothing still builds the bundled problems, whose references are in these. */
const REFERENCE_LANGUAGES = ["typescript", "python"];

/** Shares judging, live events and rate limits with every process on the same Redis. */
export async function joinCluster(
  settings: Settings & { redisUrl: string },
  log: Logger,
  versions: VersionStore,
): Promise<NodeServices> {
  const { redisUrl, slots, environments } = settings;
  await using opened = new AsyncDisposableStack();
  const bus = opened.use(await Bus.connect(redisUrl, log));
  const members = opened.use(new Members(bus));
  const scheduler = new ClusterScheduler(bus, members);
  opened.defer(() => scheduler.idle());
  const queues = opened.use(new JobQueues(bus, members));

  const { files } = versions;
  const local = opened.use(
    await startJudge(
      slots > 0 ? { slots, files, environments } : { slots: 1, only: REFERENCE_LANGUAGES, files },
    ),
  );
  if (slots > 0)
    opened.use(await startWorker({ redisUrl, bus, log, judge: local, slots, versions }));
  opened.defer(async () => {
    scheduler.stop();
    await Promise.race([scheduler.idle(), sleep(GRACE_MS, undefined, { ref: false })]);
  });
  const deadline = performance.now() + 2 * BEAT_MS;
  while (members.workers.length === 0 && performance.now() < deadline)
    await once(members, "change");

  const running = opened.move();
  return {
    judge: remoteJudge({ local, queues, members, scheduler, versions }),
    localJudge: local,
    scheduler,
    judges: {
      machines: () => members.workers,
      checkQueue: () =>
        bus.redis.ping().catch((error: unknown) => {
          throw outage("queueDown", error);
        }),
    },
    events: sharedEvents(bus),
    limits: new RateLimits(settings, (name, rule) => {
      // While Redis is away, each node counts by itself.
      const insuranceLimiter = new RateLimiterMemory(rule);
      const keyPrefix = `mizan:limit:${name}`;
      return new RateLimiterRedis({ ...rule, storeClient: bus.redis, keyPrefix, insuranceLimiter });
    }),
    [Symbol.asyncDispose]: () => running.disposeAsync(),
  };
}

function sharedEvents(bus: Bus): LiveEvents {
  const events = new LiveEvents(
    (topic, event) => void bus.tell("event", { from: bus.id, topic, event }),
  );
  bus.hear("event", ({ from, topic, event }) => {
    if (from !== bus.id) events.deliver(topic, event);
  });
  bus.onReconnected(() => events.nudgeAll());
  return events;
}
