import { Refusal } from "#core/messages/refusal.ts";
import { startJudge } from "#judge";
import { fileCacheIn, openFileCache } from "../versions/file-store.ts";
import { createLog } from "../process/log.ts";
import { describeJudge } from "../process/describe-judge.ts";
import { toldToStop } from "../process/told-to-stop.ts";
import type { Settings } from "../process/settings.ts";
import { boundedStore } from "./bounded-store.ts";
import { Bus } from "./bus.ts";
import { SiteFiles } from "./site-files.ts";
import { startWorker } from "./worker.ts";

const FILE_CACHE_BYTES = 4 * 1024 ** 3;

/** Judges for a site until the process is told to stop. It never opens the database. */
export async function runWorker(settings: Settings, siteUrl = settings.publicUrl): Promise<void> {
  const redisUrl = settings.redisUrl ?? lacking("REDIS_URL");
  const token = settings.workerToken ?? lacking("MIZAN_WORKER_TOKEN");
  const slots = settings.slots || lacking("MIZAN_SLOTS ≥ 1");
  const versions = new SiteFiles(siteUrl ?? lacking("--site"), token);
  await versions.check();

  const log = createLog();
  using bus = await Bus.connect(redisUrl, log);
  const cache = await openFileCache(settings.dataFolder, (file) => versions.contentOf(file));
  const files = boundedStore(cache, fileCacheIn(settings.dataFolder), FILE_CACHE_BYTES);
  await using judge = await startJudge({ slots, files, environments: settings.environments });
  console.log(describeJudge(judge).join("\n"));
  if (judge.languages.every(({ unavailable }) => unavailable)) {
    throw new Refusal("unavailable", { key: "errors.noLanguage" });
  }

  const stopped = toldToStop();
  await using _worker = await startWorker({ redisUrl, bus, log, judge, slots, versions });
  console.log("The worker is taking jobs");
  await stopped;
  console.log("Stopping, once the jobs in hand are done");
}

function lacking(setting: string): never {
  throw new Refusal("malformed", { key: "errors.workerNeeds", params: { setting } });
}
