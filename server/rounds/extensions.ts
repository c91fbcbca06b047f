import type { ExtensionRequest } from "#core/api/rounds.ts";
import { Refusal } from "#core/messages/refusal.ts";
import { addDays, clockTime, instantOf } from "#core/rounds/calendar.ts";
import { windowOf } from "#core/rounds/window.ts";
import { requireActor } from "../accounts/access.ts";
import { recordChange } from "../audit/record.ts";
import { unarchived } from "../classes/access.ts";
import type { Transaction } from "../platform/database/database.ts";
import { requireRevision } from "../platform/database/revision.ts";
import { refreshHiddenSolves } from "../standings/refresh-hidden.ts";
import type { Caller } from "../platform/site/site.ts";
import { requireLearner, requireRound, slugsOf, type StoredRound } from "./access.ts";
import { scoresToWatch } from "./grade-notices.ts";
import { gradesChanged, type GradeChange } from "./grades-changed.ts";
import { planHandIn } from "./plan-hand-in.ts";
import { keepRevealedAt } from "./revealed.ts";
import { deadlineRevision } from "./revisions.ts";

interface ExtensionKey {
  roundId: string;
  userId: string;
}

/** Replaces any that the learner had. Work that they have already sent comes to count. */
export async function grantExtension(
  caller: Caller,
  key: ExtensionKey,
  request: ExtensionRequest,
): Promise<{ endsAt: string }> {
  const round = unarchived(await requireRound(caller, key.roundId, "assistant"));
  if (round.kind !== "assignment") throw new Refusal("invalid", { key: "errors.assignmentsOnly" });
  const user = await requireLearner(caller, round, key.userId);
  const { timeZone, title } = round;
  const endsAt =
    "days" in request
      ? addDays(round.endsAt, request.days, timeZone)
      : instantOf(request.endsAt, timeZone, "endsAt");

  const tasks = await caller.site.db.$transaction(async (tx) => {
    await requireDeadline(tx, round, key, request.revision);
    const before = await scoresToWatch(caller.site, tx, changeOf(key));
    if (endsAt <= round.endsAt) {
      throw new Refusal("invalid", { key: "errors.extensionTooEarly" }, { field: "endsAt" });
    }
    await keepRevealedAt(tx, round);
    await tx.extension.upsert({
      where: { roundId_userId: key },
      create: { ...key, endsAt },
      update: { endsAt },
    });
    await refreshHiddenSolves(tx, slugsOf(round), key.userId);
    const params = {
      user,
      userId: key.userId,
      round: title,
      time: `${clockTime(endsAt, timeZone)} ${timeZone}`,
    };
    await recordChange(tx, requireActor(caller), { key: "audit.extensionGranted", params });
    return [
      ...(await planHandIn(tx, round)),
      ...(await gradesChanged(caller.site, tx, { ...changeOf(key), before })),
    ];
  });
  caller.site.tasks.start(...tasks);
  return { endsAt: endsAt.toISOString() };
}

export async function removeExtension(
  caller: Caller,
  key: ExtensionKey,
  revision?: string,
): Promise<void> {
  const round = unarchived(await requireRound(caller, key.roundId, "assistant"));
  const user = await requireLearner(caller, round, key.userId);
  const params = { user, userId: key.userId, round: round.title };
  const tasks = await caller.site.db.$transaction(async (tx) => {
    await requireDeadline(tx, round, key, revision);
    const before = await scoresToWatch(caller.site, tx, changeOf(key));
    const { count } = await tx.extension.deleteMany({ where: key });
    if (count === 0) return [];
    await refreshHiddenSolves(tx, slugsOf(round), key.userId);
    await recordChange(tx, requireActor(caller), { key: "audit.extensionRemoved", params });
    return [
      ...(await planHandIn(tx, round)),
      ...(await gradesChanged(caller.site, tx, { ...changeOf(key), before })),
    ];
  });
  caller.site.tasks.start(...tasks);
}

async function requireDeadline(
  tx: Transaction,
  round: StoredRound,
  key: ExtensionKey,
  revision: string | undefined,
): Promise<void> {
  const extension = await tx.extension.findFirst({ where: key });
  requireRevision(revision, deadlineRevision(windowOf(round, extension ?? undefined)));
}

function changeOf({ roundId, userId }: ExtensionKey): GradeChange {
  return { roundId, userIds: [userId] };
}
