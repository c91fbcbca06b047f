import type { OverrideRequest } from "#core/api/rounds.ts";
import { Refusal } from "#core/messages/refusal.ts";
import { toHundredths } from "#core/rounds/score.ts";
import { requireActor } from "../accounts/access.ts";
import { recordChange } from "../audit/record.ts";
import { unarchived } from "../classes/access.ts";
import type { Transaction } from "../platform/database/database.ts";
import { requireRevision } from "../platform/database/revision.ts";
import type { Caller } from "../platform/site/site.ts";
import { requireLearner, requireRound } from "./access.ts";
import { scoresToWatch } from "./grade-notices.ts";
import { gradesChanged, type GradeChange } from "./grades-changed.ts";
import { overrideRevision } from "./revisions.ts";

interface CellKey {
  roundId: string;
  userId: string;
  problemSlug: string;
}

/** The learner sees the score and the comment. It stands whatever is submitted or rejudged later. */
export async function overrideScore(
  caller: Caller,
  key: CellKey,
  { score, comment, revision }: OverrideRequest,
): Promise<void> {
  const names = await authorize(caller, key);
  const tasks = await caller.site.db.$transaction(async (tx) => {
    const { weight } = await requireCell(tx, key, revision);
    const before = await scoresToWatch(caller.site, tx, changeOf(key));
    if (score > weight) {
      const params = { field: "score", limit: weight };
      throw new Refusal("invalid", { key: "errors.fieldTooBig", params }, { field: "score" });
    }
    const given = { score: toHundredths(score), outOf: weight, comment };
    await tx.override.upsert({
      where: { roundId_problemSlug_userId: key },
      create: { ...key, ...given },
      update: given,
    });
    const params = { ...names, score: given.score };
    await recordChange(tx, requireActor(caller), { key: "audit.scoreOverridden", params });
    return gradesChanged(caller.site, tx, { ...changeOf(key), before });
  });
  caller.site.tasks.start(...tasks);
}

export async function removeOverride(
  caller: Caller,
  key: CellKey,
  revision?: string,
): Promise<void> {
  const names = await authorize(caller, key);
  const tasks = await caller.site.db.$transaction(async (tx) => {
    await requireCell(tx, key, revision);
    const before = await scoresToWatch(caller.site, tx, changeOf(key));
    const { count } = await tx.override.deleteMany({ where: key });
    if (count === 0) return [];
    await recordChange(tx, requireActor(caller), { key: "audit.overrideRemoved", params: names });
    return gradesChanged(caller.site, tx, { ...changeOf(key), before });
  });
  caller.site.tasks.start(...tasks);
}

/** Gives the names for the audit record. */
async function authorize(
  caller: Caller,
  { roundId, userId, problemSlug }: CellKey,
): Promise<{ user: string; userId: string; round: string; problem: string }> {
  const round = unarchived(await requireRound(caller, roundId, "assistant"));
  const user = await requireLearner(caller, round, userId);
  return { user, userId, round: round.title, problem: problemSlug };
}

async function requireCell(
  tx: Transaction,
  key: CellKey,
  revision: string | undefined,
): Promise<{ weight: number }> {
  const { roundId, problemSlug: slug } = key;
  const problem = await tx.roundProblem.findFirst({ where: { roundId, problemSlug: slug } });
  if (!problem) throw new Refusal("not_found", { key: "errors.noSuchProblem", params: { slug } });
  const override = await tx.override.findFirst({ where: key });
  requireRevision(revision, overrideRevision(problem.weight, override));
  return problem;
}

function changeOf({ roundId, userId }: CellKey): GradeChange {
  return { roundId, userIds: [userId] };
}
