import { z } from "zod";
import { Prisma } from "#prisma/generated/client.ts";
import { SearchStatus } from "#prisma/generated/enums.ts";
import type { Database } from "../database.ts";
import { select, sql } from "./run.ts";

const DIAGNOSED = z.object({
  judgingId: z.string(),
  submissionId: z.string(),
  search: z.enum(SearchStatus).nullable(),
  digest: z.string().nullable(),
  inputKey: z.string().nullable(),
  inputSize: z.int().nullable(),
  /** Null where there is no diagnosis. */
  trials: z.string().nullable(),
});

/** The judgings that count, each with any diagnosis that was made on this version. */
export function diagnosedJudgings(
  db: Database,
  submissionIds: string[],
  versionHash: string,
): Promise<z.infer<typeof DIAGNOSED>[]> {
  return select(
    db,
    DIAGNOSED,
    sql`SELECT j."id" AS "judgingId", j."submissionId", j."search",
        d."digest", d."inputKey", d."inputSize", d."trials"
      FROM "Judging" j LEFT JOIN "Diagnosis" d ON d."judgingId" = j."id" AND d."versionHash" = ${versionHash}
      WHERE j."submissionId" IN (${Prisma.join(submissionIds)}) AND j."counts"`,
  );
}
