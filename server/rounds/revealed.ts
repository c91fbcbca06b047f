import { isUnreleased } from "#core/rounds/exam.ts";
import { lastClose } from "#core/rounds/window.ts";
import type { Round } from "#prisma/generated/client.ts";
import type { Transaction } from "../platform/database/database.ts";

/** When learners first got what the round withheld. Null if they haven't, or it withholds nothing. */
export async function findRevealedAt(db: Transaction, round: Round): Promise<Date | null> {
  const withholds = round.feedback !== "full" || round.revealTests;
  if (round.revealedAt ?? (!withholds || isUnreleased(round))) return round.revealedAt;
  const { id: roundId, classId } = round;
  const extensions = await db.extension.findMany({
    where: { roundId, user: { memberships: { some: { classId, role: "learner" } } } },
  });
  const closedAt = lastClose(round, extensions);
  return closedAt <= new Date() ? closedAt : null;
}

/** Call it before giving more time, after which the round's times no longer tell. */
export async function keepRevealedAt(tx: Transaction, round: Round): Promise<void> {
  const revealedAt = await findRevealedAt(tx, round);
  if (revealedAt) await tx.round.update({ where: { id: round.id }, data: { revealedAt } });
}
