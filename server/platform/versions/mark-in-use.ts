import type { Database } from "../database/database.ts";

/**
 * Call it before looking whether something is stored. What is found then stays for hours, even if
 * nothing refers to it yet; see `removeUnused`.
 */
export async function markInUse(db: Database, hashes: string[]): Promise<void> {
  // Nearly always none, so that nothing is written.
  for (const { hash } of await db.unused.findMany({ where: { hash: { in: hashes } } }))
    await db.unused.deleteMany({ where: { hash } });
}
