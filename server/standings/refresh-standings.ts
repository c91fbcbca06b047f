import { isDeepStrictEqual } from "node:util";
import { standingsOf, type Standing } from "#core/standings/standing.ts";
import type { Transaction } from "../platform/database/database.ts";
import {
  acceptedSubmissions,
  insertSolve,
  putTiming,
  solveOf,
  timingsOf,
  type SolveKey,
} from "../platform/database/statements/solves.ts";
import {
  deleteStanding,
  insertStanding,
  resizeTier,
  scoringSolves,
  storedStandings,
} from "../platform/database/statements/standings.ts";
import { loadSecrecy, type Secrecy } from "./secrecy.ts";

interface Accepted {
  submissionId: string;
  language: string;
  receivedAt: Date;
  secrecy: Secrecy | undefined;
  frozen: boolean;
}

/** Recomputes all that boards read of a user and a problem. Call it when a counting verdict changes. */
export async function refreshSolve(
  tx: Transaction,
  { userId, problemSlug }: SolveKey,
): Promise<void> {
  const key = { userId, problemSlug };
  const accepted = await findAccepted(tx, key);
  await refreshTimings(tx, key, accepted);

  const known = accepted.filter(({ secrecy }) => secrecy !== "unreleased");
  // An exam stays secret for good, so those who passed it may still earn the points in practice.
  const first = known.find(({ secrecy }) => secrecy !== "exam") ?? known[0];
  const stored = await solveOf(tx, key);
  if (first && stored?.submissionId === first.submissionId && stored.frozen === first.frozen)
    return;
  if (stored) await tx.solve.deleteMany({ where: key });
  if (first) {
    const { submissionId, receivedAt: solvedAt, frozen } = first;
    await insertSolve(tx, { ...key, submissionId, solvedAt, frozen });
  }
  // Also when there was no solve and is none: a deleted submission takes its solve with it.
  await refreshStanding(tx, userId);
}

/**
 * Recomputes a user's places from their solves of public problems. Call it too when their role
 * changes, or a problem's points, or whether it is public.
 */
export async function refreshStanding(tx: Transaction, userId: string): Promise<void> {
  const fresh = standingsOf(await scoringSolves(tx, userId));
  const stored = await storedStandings(tx, userId);
  const [left, reached] = [lacking(stored, fresh), lacking(fresh, stored)];
  for (const { period } of left) await deleteStanding(tx, userId, period);
  for (const standing of reached) await insertStanding(tx, userId, standing);

  // Users share tiers. Taken in one order, they can't leave two users waiting for each other.
  const changes = [
    ...left.map((standing) => ({ ...standing, by: -1 })),
    ...reached.map((standing) => ({ ...standing, by: 1 })),
  ].sort((a, b) => a.points - b.points || a.period.localeCompare(b.period, "en"));
  for (const change of changes) await resizeTier(tx, change);
}

function lacking(standings: Standing[], others: Standing[]): Standing[] {
  return standings.filter((one) => !others.some((other) => isDeepStrictEqual(one, other)));
}

/** Oldest first. */
async function findAccepted(tx: Transaction, key: SolveKey): Promise<Accepted[]> {
  const submissions = await acceptedSubmissions(tx, key);
  if (submissions.length === 0) return [];
  const { secrecyOf } = await loadSecrecy(tx, [key.problemSlug], key.userId);
  return submissions
    .map((submission) => {
      const secrecy = secrecyOf({ ...key, ...submission });
      return { ...submission, secrecy, frozen: secrecy !== undefined };
    })
    .sort((a, b) => a.receivedAt.getTime() - b.receivedAt.getTime());
}

async function refreshTimings(tx: Transaction, key: SolveKey, accepted: Accepted[]): Promise<void> {
  const rows = await timingsOf(tx, key);
  const stale = new Map(rows.map(({ submissionId, frozen }) => [submissionId, frozen]));
  for (const { submissionId, language, frozen } of accepted) {
    if (stale.get(submissionId) !== frozen) {
      await putTiming(tx, { ...key, submissionId, language, frozen });
    }
    stale.delete(submissionId);
  }
  for (const submissionId of stale.keys()) await tx.timing.delete({ where: { submissionId } });
}
