import { z } from "zod";
import { FeedbackLevel } from "#prisma/generated/enums.ts";
import type { Database, Transaction } from "../database.ts";
import { BOOLEAN, DATE, select, sql } from "./run.ts";

const BEGUN_ROUND = z.object({
  id: z.string(),
  title: z.string(),
  timeZone: z.string(),
  startsAt: DATE,
  endsAt: DATE,
  lateDays: z.int(),
  languages: z.string(),
  feedback: z.enum(FeedbackLevel),
  timerMinutes: z.int(),
  accessCode: z.string(),
  maxSubmissions: z.int(),
  hideResults: BOOLEAN,
  revealTests: BOOLEAN,
  closedBook: BOOLEAN,
  autoSubmit: BOOLEAN,
  releasedAt: DATE.nullable(),
  startedAt: DATE.nullable(),
  timeFactor: z.number().nullable(),
  ownExtension: DATE.nullable(),
  lastExtension: DATE.nullable(),
});
const ID = z.object({ id: z.string() });

export type BegunRound = z.infer<typeof BEGUN_ROUND>;

/**
 * The rounds with this problem that have begun, by deadline: a learner's own, or for a visitor all
 * that withhold something. One who was removed from the class keeps their extension, but it is not
 * the `lastExtension`, as they can't use it.
 */
export function begunRounds(
  db: Database,
  slug: string,
  userId: string | undefined,
  now: Date,
): Promise<BegunRound[]> {
  const isTheirs =
    userId === undefined
      ? sql`(r."feedback" <> 'full' OR r."hideResults")`
      : sql`EXISTS (SELECT 1 FROM "Membership" m
          WHERE m."classId" = r."classId" AND m."userId" = ${userId} AND m."role" = 'learner')`;
  return select(
    db,
    BEGUN_ROUND,
    sql`SELECT r."id", r."title", r."timeZone", r."startsAt", r."endsAt", r."lateDays", r."languages",
        r."feedback", r."timerMinutes", r."accessCode", r."maxSubmissions", r."hideResults",
        r."revealTests", r."closedBook", r."autoSubmit", r."releasedAt",
        s."startedAt", s."timeFactor",
        (SELECT e."endsAt" FROM "Extension" e
          WHERE e."roundId" = r."id" AND e."userId" = ${userId}) AS "ownExtension",
        (SELECT MAX(e."endsAt") FROM "Extension" e WHERE e."roundId" = r."id" AND EXISTS (
          SELECT 1 FROM "Membership" m
          WHERE m."classId" = r."classId" AND m."userId" = e."userId" AND m."role" = 'learner'
        )) AS "lastExtension"
      FROM "RoundProblem" p JOIN "Round" r ON r."id" = p."roundId"
      LEFT JOIN "Sitting" s ON s."roundId" = r."id" AND s."userId" = ${userId}
      WHERE p."problemSlug" = ${slug} AND r."startsAt" <= ${now} AND ${isTheirs}
      ORDER BY r."endsAt"`,
  );
}

/**
 * The rounds that keep this problem's solves secret: frozen contests, those with hidden results, and
 * assignments that give only verdicts or in which the problem isn't public.
 */
export async function secretRoundIds(tx: Transaction, slug: string): Promise<string[]> {
  const rounds = await select(
    tx,
    ID,
    sql`SELECT r."id" FROM "RoundProblem" rp
      JOIN "Round" r ON r."id" = rp."roundId" JOIN "Problem" p ON p."slug" = rp."problemSlug"
      WHERE rp."problemSlug" = ${slug} AND (
        (r."freezesAt" IS NOT NULL AND NOT r."freezeLifted")
        OR (r."hideResults" AND r."releasedAt" IS NULL)
        OR (r."kind" = 'assignment' AND (r."feedback" = 'verdicts' OR NOT p."isPublic")))`,
  );
  return rounds.map(({ id }) => id);
}
