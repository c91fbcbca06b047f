/** Prisma can't sum lengths. Both databases take this SQL, and neither reads the texts for it. */
import type { Database } from "./database.ts";

type Sum = [{ bytes: unknown }];

/** A submission counts 1 KB more, for its rows and their indexes. Rejudges are not its author's doing. */
export async function bytesOfWork(db: Database, userId: string): Promise<number> {
  const [{ bytes }] = await db.$queryRaw<Sum>`SELECT COALESCE(SUM("size"), 0) AS "bytes" FROM (
    SELECT 1024 + octet_length("source") + COALESCE(octet_length("grading"), 0)
      + COALESCE(octet_length("counterexample"), 0) AS "size"
    FROM "Submission" JOIN "Judging" ON "submissionId" = "Submission"."id" AND "counts"
    WHERE "userId" = ${userId}
    UNION ALL SELECT octet_length("source") FROM "Draft" WHERE "userId" = ${userId}
    UNION ALL SELECT octet_length("source") FROM "EarlierDraft" WHERE "userId" = ${userId}
  ) AS "sizes"`;
  return Number(bytes);
}

export async function bytesOfProblems(db: Database, userId: string): Promise<number> {
  const [{ bytes }] = await db.$queryRaw<Sum>`SELECT COALESCE(SUM("size"), 0) AS "bytes" FROM (
    SELECT octet_length("document") AS "size"
    FROM "ProblemDraft" JOIN "Problem" ON "slug" = "problemSlug" WHERE "ownerId" = ${userId}
    UNION ALL SELECT octet_length("document")
    FROM "ImportEntry" JOIN "ImportBatch" ON "id" = "batchId" WHERE "userId" = ${userId}
  ) AS "sizes"`;
  const { _sum } = await db.charge.aggregate({ where: { userId }, _sum: { kilobytes: true } });
  return Number(bytes) + 1024 * (_sum.kilobytes ?? 0);
}
