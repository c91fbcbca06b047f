import { setImmediate } from "node:timers/promises";
import type { Transaction } from "../platform/database/database.ts";
import { refreshSolve } from "./refresh-standings.ts";
import { loadSecrecy, type Secrecy } from "./secrecy.ts";

/**
 * Hides the solves of these problems that a freeze or an exam now covers, and shows those that none
 * does. Call it after changing a round, or one learner's deadline.
 */
export async function refreshHiddenSolves(
  tx: Transaction,
  slugs: string[],
  userId?: string,
): Promise<void> {
  const { candidates, secrecyOf } = await loadSecrecy(tx, slugs, userId);
  // Every accepted submission has a timing, the first and the later ones alike.
  const timings = await tx.timing.findMany({
    where: {
      userId,
      problemSlug: { in: slugs },
      OR: [{ frozen: true }, { submission: candidates }],
    },
    include: { submission: { select: { receivedAt: true, solve: { select: { userId: true } } } } },
  });
  const marks = timings.map(({ submission: { receivedAt, solve }, ...timing }) => ({
    ...timing,
    secrecy: secrecyOf({ ...timing, receivedAt }),
    isSolve: solve !== null,
  }));
  for (const own of Map.groupBy(marks, (one) => `${one.userId} ${one.problemSlug}`).values()) {
    if (!own[0] || !isStale(own)) continue;
    await refreshSolve(tx, own[0]);
    await setImmediate();
  }
}

/** Of one user's accepted submissions to one problem. An unreleased one is no solve yet. */
function isStale(marks: { frozen: boolean; secrecy?: Secrecy; isSolve: boolean }[]): boolean {
  if (marks.some(({ frozen, secrecy }) => frozen !== Boolean(secrecy))) return true;
  const solve = marks.find(({ isSolve }) => isSolve);
  if (solve) return solve.secrecy === "unreleased";
  return marks.some(({ secrecy }) => secrecy === "exam" || secrecy === "freeze");
}
