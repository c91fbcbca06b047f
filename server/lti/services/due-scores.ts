import { isUnreleased } from "#core/rounds/exam.ts";
import { sumOf } from "#core/rounds/score.ts";
import type { LtiLink, LtiScore } from "#prisma/generated/client.ts";
import type { Database } from "../../platform/database/database.ts";
import type { StoredRound } from "../../rounds/access.ts";
import { graderOf } from "../../rounds/grade-work.ts";
import { hiddenAmong } from "../../rounds/hidden-results.ts";
import { loadWork } from "../../rounds/load-work.ts";
import type { Course } from "./call-service.ts";

const BATCH = 100;

export type Link = LtiLink & { course: Course; round: StoredRound };
type Grade = { subject: string; percent: number | null };
export type DueScore = Grade & { stored: LtiScore };

export const SETTLED = { changes: 0, faults: 0, retryAt: null, failure: null };

/**
 * Works out a batch of the grades that may have changed. Gives those that the LMS lacks, and settles
 * the rest. Undefined when there are no more.
 */
export async function nextDueScores(db: Database, link: Link): Promise<DueScore[] | undefined> {
  const rows = await db.ltiScore.findMany({
    where: {
      linkId: link.id,
      changes: { gt: 0 },
      OR: [{ retryAt: null }, { retryAt: { lte: new Date() } }],
    },
    // A score that keeps failing must not keep the others waiting.
    orderBy: [{ faults: "asc" }, { userId: "asc" }],
    take: BATCH,
  });
  if (rows.length === 0) return undefined;
  const grades = await gradesToShow(
    db,
    link,
    rows.map(({ userId }) => userId),
  );
  const due = rows.flatMap((stored) => {
    const grade = grades.get(stored.userId);
    const isNews = grade && (!stored.confirmed || grade.percent !== stored.percent);
    return isNews ? [{ ...grade, stored }] : [];
  });
  const rest = rows.filter((row) => !due.some(({ stored }) => stored === row));
  if (rest.length === 0) return due;
  await db.$writeFor(link.id, async (tx) => {
    // One that has changed again since it was read stays due.
    for (const [changes, some] of Map.groupBy(rest, (row) => row.changes)) {
      const where = { linkId: link.id, changes, userId: { in: some.map(({ userId }) => userId) } };
      await tx.ltiScore.updateMany({ where, data: SETTLED });
    }
  });
  return due;
}

/** None for someone who has left the class, or whose grade would tell an unreleased result. */
async function gradesToShow(
  db: Database,
  { round, course }: Link,
  userIds: string[],
): Promise<Map<string, Grade>> {
  if (isUnreleased(round)) return new Map();
  const work = await loadWork(db, round, userIds);
  const isHidden = await hiddenAmong(db, work.tries);
  const held = new Set(work.tries.filter(isHidden).map(({ userId }) => userId));
  // After the work, as someone who leaves meanwhile seems to have done none.
  const learners = await db.ltiIdentity.findMany({
    where: {
      issuer: course.platform.issuer,
      userId: { in: userIds.filter((userId) => !held.has(userId)) },
      user: { memberships: { some: { classId: round.classId, role: "learner" } } },
    },
  });
  const gradeOf = graderOf(work);
  const maximum = sumOf(round.problems.map(({ weight }) => weight));
  return new Map(
    learners.map(({ userId, subject }) => {
      const { score } = gradeOf(userId);
      const percent = score === null ? null : Number(((100 * score) / maximum).toFixed(4));
      return [userId, { subject, percent }];
    }),
  );
}
