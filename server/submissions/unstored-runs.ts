/** What a run, a terminal and a trace share. A visitor may ask for them, and none is stored. */
import { requireActor } from "../accounts/access.ts";
import type { Caller } from "../platform/site/site.ts";

/** Visitors run code only on a site that is meant for its own machine. */
export function requirePermissionToRun(caller: Caller): void {
  if (caller.site.settings.publicUrl) requireActor(caller);
}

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
