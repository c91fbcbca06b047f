/** What a run, a terminal and a trace share. A visitor may ask for them, and none is stored. */
import type { Caller } from "../platform/site/site.ts";

export async function spendRun({ site, actor }: Caller): Promise<void> {
  await site.limits.spend(actor ? "runs" : "visitorRuns", actor?.id);
}

/** All visitors share one person's turns. `signal` drops the work. */
export function inCallersTurn<Result>(
  { site, actor }: Caller,
  work: () => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  return site.scheduler.run("live", actor?.id ?? "visitors", work, { signal });
}
