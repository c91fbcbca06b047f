import type { Window } from "#core/rounds/window.ts";
import type { Transaction } from "../platform/database/database.ts";
import { allowedLanguages } from "./access.ts";
import type { Work } from "./load-work.ts";

/** A submission that we failed to judge, or handed in ourselves, uses none up. */
export async function hasSubmissionsLeft(
  db: Transaction,
  round: { maxSubmissions: number; languages: string },
  { startsAt, closesAt }: Window,
  key: { userId: string; problemSlug: string },
): Promise<boolean> {
  if (round.maxSubmissions === 0) return true;
  const used = await db.submission.count({
    where: {
      ...key,
      receivedAt: { gte: startsAt, lt: closesAt },
      language: round.languages === "" ? undefined : { in: allowedLanguages(round) },
      handIn: null,
      judgings: { some: { counts: true, status: { not: "failed" } } },
    },
  });
  return used < round.maxSubmissions;
}

/** By the same rule, from one learner's work. Undefined where there is no limit. */
export function submissionsLeft({ round, tries }: Work, slug: string): number | undefined {
  if (round.maxSubmissions === 0) return undefined;
  const used = tries.filter(
    ({ problemSlug, status, isHandIn }) => problemSlug === slug && status !== "failed" && !isHandIn,
  );
  return Math.max(0, round.maxSubmissions - used.length);
}
