import { sweepJudgings } from "../judging/sweep-judgings.ts";
import type { Site } from "../platform/site/site.ts";

const SWEEP_EVERY_MS = 10_000;

/** Rebuilds the queue from the database, and then keeps looking for work that was dropped. */
export async function resumeWork(site: Site): Promise<Disposable> {
  // A lone node's leases all ended with its last process, so it need not wait for them to run out.
  const { databaseUrl, redisUrl } = site.settings;
  await sweep(site, databaseUrl || redisUrl ? new Date() : undefined);

  let isSweeping = false;
  return setInterval(() => {
    if (isSweeping) return;
    isSweeping = true;
    sweep(site, new Date())
      .catch((error: unknown) => site.log.error({ err: error }, "Looking for dropped work failed"))
      .finally(() => (isSweeping = false));
  }, SWEEP_EVERY_MS);
}

async function sweep(site: Site, lapsedBy: Date | undefined): Promise<void> {
  await sweepJudgings(site, lapsedBy);
  await site.tasks.sweep(lapsedBy);
}
