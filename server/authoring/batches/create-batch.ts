import { Refusal } from "#core/messages/refusal.ts";
import { titleOf } from "#core/problems/manifest.ts";
import { shortened } from "#core/problems/test-list.ts";
import { PROBLEM_FORMAT } from "#core/storage/formats.ts";
import type { Collection, ReadProblem } from "#judge";
import type { Prisma } from "#prisma/generated/client.ts";
import { requireActor } from "../../accounts/access.ts";
import { paced, ROWS_A_WRITE, slicesOf } from "../../platform/process/slices.ts";
import type { Caller } from "../../platform/site/site.ts";
import { requireRoomForProblems, storeFiles } from "../problem-quota.ts";
import { placementOf } from "./placement.ts";

/** Of one person's, under way. As many others are kept besides. */
const MAX_BATCHES = 5;
const NAME_LENGTH = 200;

type Entry = Omit<Prisma.ImportEntryCreateManyInput, "batchId" | "number">;

/** Keeps what an upload holds, for its uploader to choose from. Nothing is run or imported yet. */
export async function createBatch(
  caller: Caller,
  name: string,
  { problems, leftOut }: Collection,
): Promise<string> {
  const { db } = caller.site;
  const userId = requireActor(caller).id;
  await makeRoom(caller, name);

  const reserved = new Set(problems.map(({ source }) => source.slug));
  const entries: Entry[] = [];
  for await (const read of paced(problems)) entries.push(await entryOf(caller, read, reserved));
  const bytes = entries.reduce((sum, { document }) => sum + (document?.length ?? 0), 0);
  await requireRoomForProblems(caller, bytes);
  // The import may run on another node.
  for await (const { source } of paced(problems)) await storeFiles(caller, source);

  const { id: batchId } = await db.importBatch.create({ data: { userId, name } });
  for await (const [index, entry] of paced(entries.entries()))
    await db.importEntry.createMany({ data: { ...entry, batchId, number: index + 1 } });
  const unread = leftOut.map((one, index) => ({
    batchId,
    number: entries.length + index + 1,
    name: shortened(one.name, NAME_LENGTH),
    status: "left_out",
    reason: JSON.stringify(one.reason),
  }));
  for await (const data of slicesOf(unread, ROWS_A_WRITE))
    await db.importEntry.createMany({ data });
  await db.importBatch.update({ where: { id: batchId }, data: { status: "preview" } });
  return batchId;
}

/** The last preview of a file takes the place of earlier ones. */
async function makeRoom(caller: Caller, name: string): Promise<void> {
  const { db } = caller.site;
  const userId = requireActor(caller).id;
  if ((await db.importBatch.count({ where: { userId, status: "running" } })) >= MAX_BATCHES)
    throw new Refusal("conflict", {
      key: "imports.tooManyRunning",
      params: { limit: MAX_BATCHES },
    });
  await db.importBatch.deleteMany({ where: { userId, name, status: "preview" } });
  const idle = { userId, status: { not: "running" } } as const;
  const oldest = await db.importBatch.findMany({
    where: idle,
    orderBy: { id: "desc" },
    skip: MAX_BATCHES - 1,
  });
  await db.importBatch.deleteMany({ where: { ...idle, id: { in: oldest.map(({ id }) => id) } } });
}

async function entryOf(
  caller: Caller,
  { source, warnings }: ReadProblem,
  reserved: Set<string>,
): Promise<Entry> {
  const { status, slug } = await placementOf(caller.site, requireActor(caller), source, reserved);
  return {
    name: titleOf(source.slug, source.manifest, caller.locale),
    status,
    slug,
    askedSlug: source.slug,
    document: status === "unchanged" ? null : PROBLEM_FORMAT.encode(source),
    warnings: JSON.stringify(warnings),
  };
}
