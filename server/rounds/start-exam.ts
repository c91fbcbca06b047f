import { hash, timingSafeEqual } from "node:crypto";
import { Refusal } from "#core/messages/refusal.ts";
import { comparableCode } from "#core/rounds/exam.ts";
import { isWithin, windowOf } from "#core/rounds/window.ts";
import { requireActor } from "../accounts/access.ts";
import { unarchived } from "../classes/access.ts";
import { closedExamOf } from "../platform/database/statements/exams.ts";
import type { Caller } from "../platform/site/site.ts";
import { closedByExam } from "../problems/closed-exam.ts";
import { requireRound } from "./access.ts";
import type { Device } from "./exam-log.ts";

/** A learner starts once. Asking again, from any device, changes nothing. */
export async function startExam(
  caller: Caller,
  roundId: string,
  accessCode: string,
  device: Device,
): Promise<void> {
  const { db } = caller.site;
  const round = unarchived(await requireRound(caller, roundId));
  if (round.role !== "learner") throw new Refusal("forbidden", { key: "errors.onlyLearnersStart" });
  if (!round.mustStart) return;

  const key = { roundId, userId: requireActor(caller).id };
  const where = { roundId_userId: key };
  const extension = await db.extension.findUnique({ where });
  if (!isWithin(windowOf(round, extension ?? undefined), new Date())) {
    throw new Refusal("conflict", { key: "errors.notOpenToStart" });
  }
  if (round.accessCode !== "") await requireCode(caller, accessCode, round.accessCode);

  const otherExam = await db.$writeFor(key.userId, async (tx) => {
    if ((await tx.sitting.findUnique({ where }))?.startedAt) return undefined;
    const other = await closedExamOf(tx, key.userId);
    if (other) return other;
    const startedAt = new Date();
    await tx.sitting.upsert({ where, create: { ...key, startedAt }, update: { startedAt } });
    await tx.examEvent.createMany({ data: { ...key, ...device, kind: "start", at: startedAt } });
    return undefined;
  });
  if (otherExam) throw closedByExam(otherExam);
}

/** Only wrong codes count as guesses. */
async function requireCode(caller: Caller, given: string, code: string): Promise<void> {
  const { limits } = caller.site;
  const userId = requireActor(caller).id;
  await limits.spend("accessCodes", userId);
  const digestOf = (text: string): Buffer => hash("sha256", comparableCode(text), "buffer");
  if (!timingSafeEqual(digestOf(given), digestOf(code))) {
    throw new Refusal("invalid", { key: "errors.wrongAccessCode" }, { field: "accessCode" });
  }
  await limits.refund("accessCodes", userId);
}
