import type { LRUCache } from "lru-cache";
import type { Logger } from "pino";
import type { Actor } from "#core/accounts/account.ts";
import type { ContestRow } from "#core/api/standings.ts";
import type { CommonPart } from "#core/learning/workspace-page.ts";
import type { Locale } from "#core/locales.ts";
import type { Tally } from "#core/rounds/tally.ts";
import type { Judge } from "#judge";
import type { Auth } from "./auth.ts";
import type { Database } from "../database/database.ts";
import type { Judges } from "../services/judges.ts";
import type { Scheduler } from "../services/scheduler.ts";
import type { ThreadPool } from "../services/thread-pool.ts";
import type { ProblemLocks } from "../versions/problem-locks.ts";
import type { VersionStore } from "../versions/version-store.ts";
import type { TaskRunner } from "../tasks/task-runner.ts";
import type { LiveEvents } from "../services/live-events.ts";
import type { RateLimits } from "../services/rate-limits.ts";
import type { WorkQuota } from "../services/work-quota.ts";
import type { Settings } from "../process/settings.ts";

/** Everything that lives as long as the server does. */
export interface Site {
  settings: Settings;
  log: Logger;
  db: Database;
  auth: Auth;
  judge: Judge;
  scheduler: Scheduler;
  tasks: TaskRunner;
  judges: Judges;
  threads: ThreadPool;
  versions: VersionStore;
  problemLocks: ProblemLocks;
  /** Large contests' standings, kept for a moment. */
  rankings: LRUCache<string, Promise<ContestRow[]>>;
  /** Where the learners stood at the last look, in rounds that staff are watching. */
  tallies: LRUCache<string, Promise<Tally>>;
  /** What recent requests with an idempotency key have made. */
  replies: LRUCache<string, Promise<object>>;
  /** For LMSs' services, by platform and scope. */
  accessTokens: LRUCache<string, Promise<string>>;
  /** Those that are being rendered, by the id of that rendering. */
  commonParts: Map<string, CommonPart>;
  events: LiveEvents;
  limits: RateLimits;
  quota: WorkQuota;
}

/** The first argument of every use case. */
export interface Caller {
  site: Site;
  /** Undefined for a visitor. */
  actor: Actor | undefined;
  locale: Locale;
}

// Next.js bundles its own copy of every module, so a module-level variable would not be shared.
const holder = globalThis as { mizanSite?: Site };

export function shareWithPages(site: Site): void {
  holder.mizanSite = site;
}

export function currentSite(): Site {
  if (!holder.mizanSite) throw new Error("The pages must be served by `mizan start`.");
  return holder.mizanSite;
}
