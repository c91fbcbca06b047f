import { z } from "zod";
import { Prisma } from "#prisma/generated/client.ts";
import type { Transaction } from "../database.ts";
import { select, sql } from "./run.ts";

const LINK = z.object({ linkId: z.string() });

/** Whose grades, in which rounds. */
export type GradeScope =
  | { problemSlug: string; userId: string }
  | { roundId: string; userIds?: string[] }
  | { sharingProblemsWith: string }
  | { classId: string };

/** Notes a change for each learner whom the LMS knows. Gives the links that have one, in order. */
export async function markScores(tx: Transaction, scope: GradeScope): Promise<string[]> {
  const marked = await select(
    tx,
    LINK,
    sql`INSERT INTO "LtiScore" ("linkId", "userId", "changes")
      SELECT l."id", m."userId", 1 FROM "LtiLink" l
      JOIN "LtiCourse" c ON c."id" = l."courseId" JOIN "LtiPlatform" p ON p."id" = c."platformId"
      JOIN "Membership" m ON m."classId" = c."classId" AND m."role" = 'learner'
      JOIN "LtiIdentity" i ON i."userId" = m."userId" AND i."issuer" = p."issuer"
      WHERE ${conditionOf(scope)}
      ON CONFLICT ("linkId", "userId")
        DO UPDATE SET "changes" = "LtiScore"."changes" + 1, "retryAt" = NULL
      RETURNING "linkId"`,
  );
  return [...new Set(marked.map(({ linkId }) => linkId))].sort();
}

function conditionOf(scope: GradeScope): Prisma.Sql {
  if ("problemSlug" in scope) {
    return sql`m."userId" = ${scope.userId} AND EXISTS (SELECT 1 FROM "RoundProblem" r
      WHERE r."roundId" = l."roundId" AND r."problemSlug" = ${scope.problemSlug})`;
  }
  if ("classId" in scope) return sql`c."classId" = ${scope.classId}`;
  if ("roundId" in scope) {
    const ofRound = sql`l."roundId" = ${scope.roundId}`;
    return scope.userIds
      ? sql`${ofRound} AND m."userId" IN (${Prisma.join(scope.userIds)})`
      : ofRound;
  }
  const roundId = scope.sharingProblemsWith;
  return sql`l."roundId" IN (SELECT b."roundId" FROM "RoundProblem" a
      JOIN "RoundProblem" b ON b."problemSlug" = a."problemSlug" WHERE a."roundId" = ${roundId})
    AND m."userId" IN (SELECT o."userId" FROM "Membership" o
      JOIN "Round" r ON r."classId" = o."classId" WHERE r."id" = ${roundId})`;
}
