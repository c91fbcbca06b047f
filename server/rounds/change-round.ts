import type { RoundEdit, RoundSettings } from "#core/api/rounds.ts";
import { Refusal } from "#core/messages/refusal.ts";
import { requireActor } from "../accounts/access.ts";
import { recordChange } from "../audit/record.ts";
import { requireMember, unarchived } from "../classes/access.ts";
import type { Transaction } from "../platform/database/database.ts";
import { requireRevision } from "../platform/database/revision.ts";
import { refreshHiddenSolves } from "../standings/refresh-hidden.ts";
import type { Caller } from "../platform/site/site.ts";
import { isFrozen, requireRound, slugsOf, WITH_PROBLEMS, type StoredRound } from "./access.ts";
import { checkSettings } from "./check-settings.ts";
import { renderDescription, storeDescription } from "./description.ts";
import { foreseeScores } from "./grade-notices.ts";
import { gradesChanged, requeueHeldGrades } from "./grades-changed.ts";
import { planHandIn } from "./plan-hand-in.ts";
import { keepRevealedAt } from "./revealed.ts";
import { settingsRevision } from "./revisions.ts";

const MAX_ROUNDS = 200;

export async function createRound(
  caller: Caller,
  classId: string,
  settings: RoundSettings,
): Promise<{ id: string }> {
  unarchived(await requireMember(caller, classId, "instructor"));
  const columns = await checkSettings(caller, settings);
  const description = await renderDescription(caller, settings.description);
  return caller.site.db.$transaction(async (tx) => {
    if ((await tx.round.count({ where: { classId } })) >= MAX_ROUNDS) {
      throw new Refusal("invalid", { key: "errors.tooManyRounds", params: { limit: MAX_ROUNDS } });
    }
    const { id } = await tx.round.create({ data: { classId, ...columns } });
    await storeDescription(tx, id, description);
    const slugs = await storeProblems(tx, id, settings);
    await refreshHiddenSolves(tx, slugs);
    await planHandIn(tx, { id, ...columns });
    await audit(tx, caller, "roundCreated", settings);
    return { id };
  });
}

export async function updateRound(
  caller: Caller,
  id: string,
  { revision, ...settings }: RoundEdit,
): Promise<void> {
  const { site } = caller;
  const before = unarchived(await requireRound(caller, id, "instructor"));
  // First, as an old form may hold a problem that is no longer the caller's to set.
  requireRevision(revision, settingsRevision(before));
  const columns = await checkSettings(caller, settings, before);
  const description = await renderDescription(caller, settings.description);
  if (prolongsFreeze(before, columns)) columns.freezesAt = before.freezesAt;
  const data = { ...columns, ...resetsOf(columns) };
  const problems = problemRows(id, settings);
  const scores = await foreseeScores(site, before, { ...before, ...data, problems });
  const tasks = await site.db.$transaction(async (tx) => {
    const current = await tx.round.findUnique({ where: { id }, include: WITH_PROBLEMS });
    if (!current) throw new Refusal("not_found", { key: "errors.noSuchRound" });
    requireRevision(revision, settingsRevision(current));
    const held = await requeueHeldGrades(site, tx, current);
    await keepRevealedAt(tx, current);
    if (columns.startsAt > new Date()) {
      await tx.sitting.updateMany({ where: { roundId: id }, data: { startedAt: null } });
    }
    await tx.round.update({ where: { id }, data });
    await storeDescription(tx, id, description);
    const slugs = await storeProblems(tx, id, settings);
    await refreshHiddenSolves(tx, [...slugsOf(current), ...slugs]);
    await audit(tx, caller, "roundChanged", settings);
    return [
      ...held,
      ...(await planHandIn(tx, { id, ...columns })),
      ...(await gradesChanged(site, tx, { roundId: id, ...scores })),
    ];
  });
  site.tasks.start(...tasks);
}

/** Its submissions stay, as practice. */
export async function deleteRound(caller: Caller, id: string): Promise<void> {
  const round = unarchived(await requireRound(caller, id, "instructor"));
  const tasks = await caller.site.db.$transaction(async (tx) => {
    const held = await requeueHeldGrades(caller.site, tx, round);
    await tx.round.deleteMany({ where: { id } });
    await refreshHiddenSolves(tx, slugsOf(round));
    await audit(tx, caller, "roundDeleted", round);
    return held;
  });
  caller.site.tasks.start(...tasks);
}

export async function liftFreeze(caller: Caller, id: string): Promise<void> {
  const round = unarchived(await requireRound(caller, id, "instructor"));
  if (!isFrozen(round)) throw new Refusal("conflict", { key: "errors.notFrozen" });
  await caller.site.db.$transaction(async (tx) => {
    await tx.round.update({ where: { id }, data: { freezeLifted: true } });
    await refreshHiddenSolves(tx, slugsOf(round));
    await audit(tx, caller, "freezeLifted", round);
  });
}

/** A contest that is moved to a later day freezes afresh, and an exam is released afresh. */
function resetsOf({
  startsAt,
  freezesAt,
  hideResults,
}: Pick<StoredRound, "startsAt" | "freezesAt" | "hideResults">): {
  freezeLifted?: false;
  releasedAt?: null;
} {
  const now = new Date();
  return {
    ...(freezesAt && freezesAt > now && { freezeLifted: false }),
    ...((startsAt > now || !hideResults) && { releasedAt: null }),
  };
}

/** More time for a frozen contest must not move its freeze, and so show what was hidden. */
function prolongsFreeze(
  before: StoredRound,
  { startsAt, endsAt, freezesAt }: Pick<StoredRound, "startsAt" | "endsAt" | "freezesAt">,
): boolean {
  if (!isFrozen(before) || !before.freezesAt || !freezesAt) return false;
  return startsAt <= before.freezesAt && freezesAt > before.freezesAt && endsAt > before.endsAt;
}

async function storeProblems(
  tx: Transaction,
  roundId: string,
  settings: RoundSettings,
): Promise<string[]> {
  await tx.roundProblem.deleteMany({ where: { roundId } });
  await tx.roundProblem.createMany({ data: problemRows(roundId, settings) });
  return settings.problems.map(({ slug }) => slug);
}

function problemRows(roundId: string, { problems }: RoundSettings): StoredRound["problems"] {
  return problems.map(({ slug, weight }, position) => ({
    roundId,
    problemSlug: slug,
    position,
    weight,
  }));
}

function audit(
  tx: Transaction,
  caller: Caller,
  change: string,
  { title }: { title: string },
): Promise<void> {
  return recordChange(tx, requireActor(caller), {
    key: `audit.${change}`,
    params: { round: title },
  });
}
