import { z } from "zod";
import type { Database } from "../database.ts";
import { BOOLEAN, selectOne, sql } from "./run.ts";

const VERSION = z.object({ versionHash: z.string(), hasSat: BOOLEAN });
const COUNT = z.object({ count: z.int() });

/** Of a problem that anyone may see. If the user `hasSat` an exam, that may close it to them. */
export function publicVersion(
  db: Database,
  slug: string,
  userId: string | undefined,
): Promise<z.infer<typeof VERSION> | undefined> {
  return selectOne(
    db,
    VERSION,
    sql`SELECT "versionHash", EXISTS (SELECT 1 FROM "Sitting" WHERE "userId" = ${userId}) AS "hasSat"
      FROM "Problem" WHERE "slug" = ${slug} AND "isPublished" AND "isPublic"`,
  );
}

export async function countOpenedHints(
  db: Database,
  userId: string,
  slug: string,
): Promise<number> {
  const opened = await selectOne(
    db,
    COUNT,
    sql`SELECT "count" FROM "HintsOpened" WHERE "userId" = ${userId} AND "problemSlug" = ${slug}`,
  );
  return opened?.count ?? 0;
}
