import { z } from "zod";
import type { Submission } from "#prisma/generated/client.ts";
import type { Database } from "../database.ts";
import { BOOLEAN, DATE, select, sql } from "./run.ts";

const KEPT_ANSWER = z.object({
  id: z.string(),
  symptoms: z.string(),
  createdAt: DATE,
  isMatched: BOOLEAN,
});

/** Those that were kept on its problem before it was sent, newest first. */
export async function answersKeptBefore(
  db: Database,
  { id, problemSlug, receivedAt }: Submission,
): Promise<z.infer<typeof KEPT_ANSWER>[]> {
  const answers = await select(
    db,
    KEPT_ANSWER,
    sql`SELECT a."id", a."symptoms", a."createdAt", m."answerId" IS NOT NULL AS "isMatched"
      FROM "KeptAnswer" a LEFT JOIN "KeptMatch" m ON m."answerId" = a."id" AND m."submissionId" = ${id}
      WHERE a."problemSlug" = ${problemSlug} ORDER BY a."id" DESC`,
  );
  return answers.filter(({ createdAt }) => createdAt <= receivedAt);
}
