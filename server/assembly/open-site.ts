import { LRUCache } from "lru-cache";
import type { Logger } from "pino";
import { createAuth } from "../platform/site/auth.ts";
import { openDatabase } from "../platform/database/database.ts";
import type { NodeServices } from "../platform/services/judges.ts";
import { Scheduler } from "../platform/services/scheduler.ts";
import { ThreadPool } from "../platform/services/thread-pool.ts";
import { startLocalServices } from "../platform/services/local-services.ts";
import { WorkQuota } from "../platform/services/work-quota.ts";
import { openFileStore } from "../platform/versions/file-store.ts";
import { loadBundledProblems } from "../authoring/load-bundled.ts";
import { watchForMistakes } from "../mistakes/start-grouping.ts";
import { ProblemLocks } from "../platform/versions/problem-locks.ts";
import { VersionStore } from "../platform/versions/version-store.ts";
import { TaskRunner } from "../platform/tasks/task-runner.ts";
import { claimDataFolder } from "../platform/process/claim-folder.ts";
import { createLog } from "../platform/process/log.ts";
import type { Settings } from "../platform/process/settings.ts";
import type { Site } from "../platform/site/site.ts";
import { scheduleCleanUp } from "./schedule-clean-up.ts";
import { resumeWork } from "./sweep.ts";
import { taskHandlers } from "./task-handlers.ts";

/** Starts all but the web server. Disposing stops it all, in the reverse order. */
export async function openSite(
  settings: Settings,
  report: (progress: string) => void,
): Promise<Site & AsyncDisposable> {
  await using opened = new AsyncDisposableStack();

  if (settings.databaseUrl === undefined) opened.use(claimDataFolder(settings.dataFolder));
  const db = await openDatabase(settings);
  opened.defer(() => db.$disconnect());
  const log = createLog();
  const threads = opened.use(new ThreadPool());
  const versions = new VersionStore(db, await openFileStore(db, settings.dataFolder), threads);
  const { judge, localJudge, scheduler, judges, events, limits } = opened.use(
    await startServices(settings, log, versions),
  );

  const site: Site = {
    settings,
    log,
    db,
    auth: await createAuth(db, settings),
    judge,
    scheduler,
    threads,
    tasks: opened.use(
      new TaskRunner(
        { db, log, scheduler },
        taskHandlers(() => site),
      ),
    ),
    judges,
    versions,
    rankings: new LRUCache({ max: 20, ttl: 2000 }),
    tallies: new LRUCache({ max: 20, ttl: 10 * 60_000, ttlAutopurge: true, noUpdateTTL: true }),
    quota: new WorkQuota(db, settings.quotaMb),
    replies: new LRUCache({ max: 2000, ttl: 60 * 60_000 }),
    accessTokens: new LRUCache({ max: 500, ttl: 60 * 60_000 }),
    commonParts: new Map(),
    problemLocks: new ProblemLocks(settings.databaseUrl === undefined ? undefined : db),
    events,
    limits,
  };
  await loadBundledProblems(
    { db, versions, judge: localJudge, scheduler: new Scheduler(1) },
    report,
  );
  opened.use(await resumeWork(site));
  opened.use(watchForMistakes(site));
  opened.use(scheduleCleanUp(site));

  const running = opened.move();
  return { ...site, [Symbol.asyncDispose]: () => running.disposeAsync() };
}

async function startServices(
  settings: Settings,
  log: Logger,
  versions: VersionStore,
): Promise<NodeServices> {
  const { redisUrl } = settings;
  if (redisUrl === undefined) return startLocalServices(settings, versions.files);
  const { joinCluster } = await import("../platform/cluster/join-cluster.ts");
  return joinCluster({ ...settings, redisUrl }, log, versions);
}
