import { Refusal } from "#core/messages/refusal.ts";
import { requireActor } from "../accounts/access.ts";
import { recordChange } from "../audit/record.ts";
import { unarchived } from "../classes/access.ts";
import type { Caller } from "../platform/site/site.ts";
import { planShowingSolves } from "../standings/show-solves.ts";
import { requireRound, slugsOf } from "./access.ts";
import { requeueHeldGrades } from "./grades-changed.ts";
import { UNRELEASED } from "./hidden-results.ts";

/** Verdicts and scores show at once. Solved marks and boards follow, a learner at a time. */
export async function releaseResults(caller: Caller, id: string): Promise<void> {
  const { site } = caller;
  const round = unarchived(await requireRound(caller, id, "instructor"));
  if (!round.hideResults) throw new Refusal("conflict", { key: "errors.resultsNotHidden" });
  const tasks = await site.db.$transaction(async (tx) => {
    const where = { id, ...UNRELEASED };
    const { count } = await tx.round.updateMany({ where, data: { releasedAt: new Date() } });
    if (count === 0) return [];
    const params = { round: round.title };
    await recordChange(tx, requireActor(caller), { key: "audit.resultsReleased", params });
    return [
      ...(await planShowingSolves(tx, slugsOf(round), id)),
      ...(await requeueHeldGrades(site, tx, round)),
    ];
  });
  site.tasks.start(...tasks);
}
