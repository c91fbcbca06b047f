import { hostname } from "node:os";
import { jobMethods, startJudge, type FileStore, type Perform } from "#judge";
import { LiveEvents } from "./live-events.ts";
import { RateLimits } from "./rate-limits.ts";
import { outage } from "../process/outage.ts";
import type { Settings } from "../process/settings.ts";
import type { NodeServices } from "./judges.ts";
import { Scheduler } from "./scheduler.ts";

/** The default: the judge and its queue are in this process. */
export async function startLocalServices(
  settings: Settings,
  files: FileStore,
): Promise<NodeServices> {
  const { slots, environments } = settings;
  const judge = await startJudge({ slots, files, environments });
  const scheduler = new Scheduler(slots);
  let isStopped = false;
  // Stopping kills the sandboxes. What a job makes of that is neither a verdict nor a fault.
  const perform: Perform = (job, onProgress) =>
    judge.perform(job, onProgress).finally(() => {
      if (isStopped) throw outage("stopping");
    });
  return {
    judge: { ...judge, ...jobMethods(perform), perform },
    localJudge: judge,
    scheduler,
    judges: {
      machines: () => [{ name: hostname(), slots, languages: judge.languages }],
      checkQueue: () => Promise.resolve(),
    },
    events: new LiveEvents(),
    limits: new RateLimits(settings),
    async [Symbol.asyncDispose]() {
      isStopped = true;
      scheduler.stop();
      await judge[Symbol.asyncDispose]();
      await scheduler.idle();
    },
  };
}
