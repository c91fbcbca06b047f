import type { ClassCopy } from "#core/api/course.ts";
import { shiftTimes } from "#core/course/shift-times.ts";
import { Refusal } from "#core/messages/refusal.ts";
import { requireActor } from "../accounts/access.ts";
import { recordChange } from "../audit/record.ts";
import { requireMember } from "../classes/access.ts";
import { newJoinCode } from "../classes/join-code.ts";
import type { Transaction } from "../platform/database/database.ts";
import { revisionOf } from "../platform/database/revision.ts";
import { paced } from "../platform/process/slices.ts";
import type { Caller } from "../platform/site/site.ts";
import { planHandIn } from "../rounds/plan-hand-in.ts";
import { nextPosition } from "./paths/order-paths.ts";

const DOUBLE_CLICK_MS = 10_000;

/** With its rounds, study paths and instructors. An archived class can be copied too. */
export async function copyClass(
  caller: Caller,
  sourceId: string,
  { name, shiftDays }: ClassCopy,
): Promise<{ id: string }> {
  const actor = requireActor(caller);
  const source = await requireMember(caller, sourceId, "instructor");
  return caller.site.db.$transaction(async (tx) => {
    const rounds = await tx.round.findMany({
      where: { classId: sourceId },
      orderBy: { id: "asc" },
      select: { id: true, updatedAt: true },
    });
    const copyKey = revisionOf([actor.id, sourceId, name, shiftDays, rounds]);
    const justMade = await tx.class.findFirst({
      where: { copyKey, createdAt: { gt: new Date(Date.now() - DOUBLE_CLICK_MS) } },
      select: { id: true },
    });
    if (justMade) return justMade;

    const colleagues = await tx.membership.findMany({
      where: { classId: sourceId, role: "instructor", user: { role: { not: "learner" } } },
    });
    const instructors = new Set([actor.id, ...colleagues.map(({ userId }) => userId)]);
    const data = [...instructors].map((userId) => ({ userId, role: "instructor" as const }));
    const copy = await tx.class.create({
      data: { name, copyKey, joinCode: newJoinCode(), members: { createMany: { data } } },
      select: { id: true },
    });
    for await (const { id } of paced(rounds)) await copyRound(tx, id, copy.id, shiftDays);
    await copyPaths(tx, sourceId, copy.id);
    const params = { class: source.name, copy: name };
    await recordChange(tx, actor, { key: "audit.classCopied", params });
    return copy;
  });
}

async function copyRound(
  tx: Transaction,
  id: string,
  classId: string,
  days: number,
): Promise<void> {
  const { problems, rendered, ...settings } = await tx.round.findUniqueOrThrow({
    where: { id },
    // What befell the round is left out. Every other column is a setting, and comes along.
    omit: { id: true, updatedAt: true, freezeLifted: true, revealedAt: true, releasedAt: true },
    include: { problems: { omit: { roundId: true } }, rendered: { omit: { roundId: true } } },
  });
  const times = shiftTimes(settings, days);
  if (times.startsAt.getUTCFullYear() < 2000 || times.endsAt.getUTCFullYear() > 2999) {
    const reason = { key: "errors.shiftedTooFar", params: { round: settings.title } };
    throw new Refusal("invalid", reason, { field: "shiftDays" });
  }
  const copy = await tx.round.create({
    data: {
      ...settings,
      ...times,
      classId,
      problems: { createMany: { data: problems } },
      rendered: { create: rendered ?? undefined },
    },
  });
  await planHandIn(tx, copy);
}

async function copyPaths(tx: Transaction, sourceId: string, classId: string): Promise<void> {
  const paths = await tx.studyPath.findMany({
    where: { classId: sourceId },
    orderBy: { position: "asc" },
    omit: { id: true },
    include: { steps: { omit: { pathId: true } } },
  });
  for await (const { steps, ...path } of paced(paths)) {
    const position = await nextPosition(tx);
    await tx.studyPath.create({
      data: { ...path, classId, position, steps: { createMany: { data: steps } } },
    });
  }
}
