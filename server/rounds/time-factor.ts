import type { TimeFactorRequest } from "#core/api/exams.ts";
import { Refusal } from "#core/messages/refusal.ts";
import { toHundredths } from "#core/rounds/score.ts";
import { requireActor } from "../accounts/access.ts";
import { recordChange } from "../audit/record.ts";
import { unarchived } from "../classes/access.ts";
import { requireRevision } from "../platform/database/revision.ts";
import type { Caller } from "../platform/site/site.ts";
import { requireLearner, requireRound } from "./access.ts";
import { scoresToWatch } from "./grade-notices.ts";
import { gradesChanged } from "./grades-changed.ts";
import { planHandIn } from "./plan-hand-in.ts";
import { timeFactorRevision } from "./revisions.ts";

/** Before the learner starts, while they sit, or after their time is up, which then goes on. */
export async function setTimeFactor(
  caller: Caller,
  key: { roundId: string; userId: string },
  { factor, revision }: TimeFactorRequest,
): Promise<void> {
  const { site } = caller;
  const { roundId, userId } = key;
  const round = unarchived(await requireRound(caller, roundId, "assistant"));
  if (round.timerMinutes === 0) throw new Refusal("invalid", { key: "errors.noTimer" });
  const user = await requireLearner(caller, round, userId);
  const [where, timeFactor] = [{ roundId_userId: key }, toHundredths(factor)];

  const tasks = await site.db.$transaction(async (tx) => {
    const sitting = await tx.sitting.findUnique({ where });
    requireRevision(revision, timeFactorRevision(sitting?.timeFactor));
    const learner = { roundId, userIds: [userId] };
    const before = await scoresToWatch(site, tx, learner);
    await tx.sitting.upsert({ where, create: { ...key, timeFactor }, update: { timeFactor } });
    const params = { user, userId, round: round.title, factor: timeFactor };
    await recordChange(tx, requireActor(caller), { key: "audit.timeFactorSet", params });
    return [
      ...(await planHandIn(tx, round)),
      ...(await gradesChanged(site, tx, { ...learner, before })),
    ];
  });
  site.tasks.start(...tasks);
}
