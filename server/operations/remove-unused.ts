/**
 * Removes the versions, blobs, renderings and files that nothing uses. One look marks them, and a
 * later one removes those that are still marked. An upload or a build that finds something stored,
 * and is about to use it, takes the mark off (`markInUse`). Nodes may look at the same time.
 */
import type { Database, Transaction } from "../platform/database/database.ts";
import { paced } from "../platform/process/slices.ts";
import type { Site } from "../platform/site/site.ts";
import { wholeDocument } from "../platform/versions/hashes.ts";
import { removeVersion, UNUSED_VERSION } from "../platform/versions/remove-version.ts";

/** Far longer than anything takes between storing a thing and referring to it. */
const GRACE_MS = 5 * 3_600_000;

export async function removeUnused(site: Site): Promise<void> {
  const { db } = site;
  const versions = await unusedVersions(db);
  // First, so that what only they held is marked in this look.
  await removeMarked(db, versions, removeVersion);
  const stored = await storedParts(db);
  const used = await usedHashes(site);
  const parts = stored.filter((hash) => !used.has(hash));
  const removed = await removeMarked(db, parts, removePart);
  await mark(db, new Set([...(await unusedVersions(db)), ...parts]).difference(removed));
}

async function unusedVersions(db: Database): Promise<string[]> {
  const versions = await db.problemVersion.findMany({
    where: UNUSED_VERSION,
    select: { hash: true },
  });
  const bundled = await db.problem.findMany({ select: { bundledHash: true } });
  const drafts = await db.problemDraft.findMany({ select: { baseHash: true } });
  const bases = new Set([
    ...bundled.map(({ bundledHash }) => bundledHash),
    ...drafts.map(({ baseHash }) => baseHash),
  ]);
  return versions.map(({ hash }) => hash).filter((hash) => !bases.has(hash));
}

/** With the pieces of files whose copying was cut short, and charges that have lost their subject. */
async function storedParts(db: Database): Promise<string[]> {
  const lists = [
    (await db.blob.findMany({ select: { hash: true } })).map(({ hash }) => hash),
    (await db.charge.findMany()).map(({ hash }) => hash),
    (await db.rendering.findMany({ select: { sourceHash: true } })).map((one) => one.sourceHash),
    (await db.storedFile.findMany()).map(({ sha256 }) => sha256),
    (await db.filePiece.groupBy({ by: "sha256" })).map(({ sha256 }) => sha256),
  ];
  return [...new Set(lists.flat())];
}

/** Documents can be megabytes, so they are read one by one. */
async function usedHashes({ db, threads }: Site): Promise<Set<string>> {
  const used = new Set<string>();
  async function look(document: string | null | undefined): Promise<void> {
    if (document) for (const hash of await threads.run("hashesIn", document)) used.add(hash);
  }
  const entries = await db.importEntry.findMany({
    where: { document: { not: null } },
    select: { batchId: true, number: true },
  });
  for await (const where of paced(entries))
    await look((await db.importEntry.findFirst({ where }))?.document);
  for await (const where of paced(
    await db.problemDraft.findMany({ select: { problemSlug: true } }),
  ))
    await look((await db.problemDraft.findUnique({ where }))?.document);
  // Last, as entries and drafts become versions.
  for await (const where of paced(await db.problemVersion.findMany({ select: { hash: true } }))) {
    const row = await db.problemVersion.findUnique({ where });
    used.add(where.hash);
    await look(row && wholeDocument(row));
  }
  return used;
}

async function removeMarked(
  db: Database,
  unused: string[],
  remove: (tx: Transaction, hash: string) => Promise<unknown>,
): Promise<Set<string>> {
  const since = { lt: new Date(Date.now() - GRACE_MS) };
  const old = await db.unused.findMany({ where: { since } });
  const due = new Set(unused).intersection(new Set(old.map(({ hash }) => hash)));
  for await (const hash of paced(due)) {
    await db.$transaction(async (tx) => {
      if ((await tx.unused.deleteMany({ where: { hash, since } })).count > 0)
        await remove(tx, hash);
    });
  }
  return due;
}

async function removePart(tx: Transaction, hash: string): Promise<void> {
  await tx.blob.deleteMany({ where: { hash } });
  await tx.rendering.deleteMany({ where: { sourceHash: hash } });
  await tx.storedFile.deleteMany({ where: { sha256: hash } });
  await tx.filePiece.deleteMany({ where: { sha256: hash } });
  await tx.charge.deleteMany({ where: { hash } });
}

async function mark(db: Database, unused: Set<string>): Promise<void> {
  const marked = new Set((await db.unused.findMany()).map(({ hash }) => hash));
  for await (const hash of paced(marked.difference(unused)))
    await db.unused.deleteMany({ where: { hash } });
  for await (const hash of paced(unused.difference(marked)))
    await db.unused.upsert({ where: { hash }, create: { hash }, update: { hash } });
}
