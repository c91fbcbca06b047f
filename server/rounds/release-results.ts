import { Refusal } from "#core/messages/refusal.ts";
import { requireActor } from "../accounts/access.ts";
import { recordChange } from "../audit/record.ts";
import { unarchived } from "../classes/access.ts";
import { paced } from "../platform/process/slices.ts";
import type { Caller, Site } from "../platform/site/site.ts";
import { addTask, type TaskOutcome } from "../platform/tasks/task.ts";
import { refreshHiddenSolves } from "../standings/refresh-hidden.ts";
import { requireRound } from "./access.ts";
import { gradesChanged } from "./grades-changed.ts";

/** Verdicts and scores show at once. Solved marks and boards follow, a learner at a time. */
export async function releaseResults(caller: Caller, id: string): Promise<void> {
  const { site } = caller;
  const round = unarchived(await requireRound(caller, id, "instructor"));
  if (!round.hideResults) throw new Refusal("conflict", { key: "errors.resultsNotHidden" });
  const tasks = await site.db.$transaction(async (tx) => {
    const where = { id, hideResults: true, releasedAt: null };
    const { count } = await tx.round.updateMany({ where, data: { releasedAt: new Date() } });
    if (count === 0) return [];
    const params = { round: round.title };
    await recordChange(tx, requireActor(caller), { key: "audit.resultsReleased", params });
    return [
      await addTask(tx, { type: "release", subject: id, priority: "background", owner: id }),
      ...(await gradesChanged(site, tx, { roundId: id, cause: "release" })),
    ];
  });
  site.tasks.start(...tasks);
}

export async function showReleasedSolves({ db }: Site, roundId: string): Promise<TaskOutcome> {
  const round = await db.round.findUnique({ where: { id: roundId }, include: { problems: true } });
  if (!round) return "done";
  const slugs = round.problems.map(({ problemSlug }) => problemSlug);
  const solvers = await db.timing.groupBy({
    by: "userId",
    where: {
      problemSlug: { in: slugs },
      frozen: true,
      submission: { receivedAt: { gte: round.startsAt } },
    },
  });
  for await (const { userId } of paced(solvers)) {
    await db.$transaction((tx) => refreshHiddenSolves(tx, slugs, userId));
  }
  return "done";
}
