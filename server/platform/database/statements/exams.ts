import { z } from "zod";
import type { ClosedExam } from "#core/rounds/exam.ts";
import { timedWindow, windowOf } from "#core/rounds/window.ts";
import type { Transaction } from "../database.ts";
import { BOOLEAN, DATE, select, selectOne, sql } from "./run.ts";

const ID = z.object({ id: z.string() });
const ANSWER = z.object({ answer: BOOLEAN });
const SAT_PROBLEM = z.object({
  roundId: z.string(),
  title: z.string(),
  timeZone: z.string(),
  startsAt: DATE,
  endsAt: DATE,
  timerMinutes: z.int(),
  extension: DATE.nullable(),
  startedAt: DATE,
  timeFactor: z.number(),
  problemSlug: z.string(),
});

/** If more time has reopened one while they sit another, it is the one that they began last. */
export async function closedExamOf(
  db: Transaction,
  userId: string,
): Promise<ClosedExam | undefined> {
  const now = new Date();
  const rows = await select(
    db,
    SAT_PROBLEM,
    sql`SELECT s."roundId", s."startedAt", s."timeFactor", e."endsAt" AS "extension", p."problemSlug",
        r."title", r."timeZone", r."startsAt", r."endsAt", r."timerMinutes"
      FROM "Sitting" s JOIN "Round" r ON r."id" = s."roundId"
      JOIN "Membership" m ON m."classId" = r."classId" AND m."userId" = s."userId"
      JOIN "RoundProblem" p ON p."roundId" = r."id"
      LEFT JOIN "Extension" e ON e."roundId" = r."id" AND e."userId" = s."userId"
      WHERE s."userId" = ${userId} AND s."startedAt" IS NOT NULL AND r."closedBook"
        AND m."role" = 'learner' AND (r."endsAt" > ${now} OR e."endsAt" > ${now})
      ORDER BY s."startedAt" DESC`,
  );
  for (const row of rows) {
    const { roundId, title, extension, startedAt: since } = row;
    const window = windowOf({ ...row, lateDays: 0 }, extension ? { endsAt: extension } : undefined);
    const until = timedWindow(window, row.timerMinutes, row).closesAt;
    if (until <= now) continue;
    const slugs = rows.filter((one) => one.roundId === roundId).map((one) => one.problemSlug);
    return { roundId, title, slugs, since, until };
  }
  return undefined;
}

/** The rounds with this problem whose results are hidden, and not yet released. */
export async function unreleasedRoundIds(db: Transaction, slug: string): Promise<string[]> {
  const rounds = await select(
    db,
    ID,
    sql`SELECT r."id" FROM "RoundProblem" p JOIN "Round" r ON r."id" = p."roundId"
      WHERE p."problemSlug" = ${slug} AND r."hideResults" AND r."releasedAt" IS NULL`,
  );
  return rounds.map(({ id }) => id);
}

/** False where no exam can hide, close or reveal anything of this reader's on this problem. */
export async function mayExamDecide(
  db: Transaction,
  userId: string,
  slug: string,
): Promise<boolean> {
  const found = await selectOne(
    db,
    ANSWER,
    sql`SELECT EXISTS (SELECT 1 FROM "Sitting" WHERE "userId" = ${userId}) OR EXISTS (
        SELECT 1 FROM "RoundProblem" p JOIN "Round" r ON r."id" = p."roundId"
        WHERE p."problemSlug" = ${slug} AND (r."hideResults" OR r."revealTests")) AS "answer"`,
  );
  return found?.answer ?? false;
}

/** The learner's rounds with this problem that have yet to hand in for someone. */
export async function handingInRoundIds(
  db: Transaction,
  userId: string,
  slug: string,
): Promise<string[]> {
  const rounds = await select(
    db,
    ID,
    sql`SELECT r."id" FROM "Task" t JOIN "Round" r ON r."id" = t."subject"
      JOIN "RoundProblem" p ON p."roundId" = r."id" JOIN "Membership" m ON m."classId" = r."classId"
      WHERE t."type" = 'handIn' AND p."problemSlug" = ${slug}
        AND m."userId" = ${userId} AND m."role" = 'learner'`,
  );
  return rounds.map(({ id }) => id);
}
