/** Choosing from an upload of many problems, and following their import. */
import type { Batch, BatchEntry, BatchSummary, StartRequest } from "#core/api/imports.ts";
import { formatMessage } from "#core/messages/format.ts";
import type { Message } from "#core/messages/message.ts";
import { Refusal } from "#core/messages/refusal.ts";
import type { ImportBatch } from "#prisma/generated/client.ts";
import { requireRole } from "../../accounts/access.ts";
import { paced, slicesOf } from "../../platform/process/slices.ts";
import type { Caller } from "../../platform/site/site.ts";
import { addTask } from "../../platform/tasks/task.ts";

const SHOWN = { status: { not: "reading" } } as const;
const NUMBERS_A_QUERY = 500;

/** The caller's own, the newest first. */
export async function listBatches(caller: Caller): Promise<{ rows: BatchSummary[] }> {
  const userId = requireRole(caller, "instructor").id;
  const batches = await caller.site.db.importBatch.findMany({
    where: { userId, ...SHOWN },
    orderBy: { id: "desc" },
  });
  return { rows: await Promise.all(batches.map((batch) => summaryOf(caller, batch))) };
}

export async function getBatch(caller: Caller, id: string): Promise<Batch> {
  // First, so that one that is said to be done has no entry that still waits.
  const summary = await summaryOf(caller, await findBatch(caller, id));
  const rows = await caller.site.db.importEntry.findMany({
    where: { batchId: id },
    orderBy: { number: "asc" },
    omit: { document: true },
  });
  const inWords = (message: Message): string => formatMessage(message, caller.locale);
  const entries: BatchEntry[] = [];
  for await (const { number, name, status, slug, askedSlug, warnings, reason } of paced(rows)) {
    entries.push({
      number,
      name,
      status: status as BatchEntry["status"],
      slug: slug ?? undefined,
      takenSlug: askedSlug && askedSlug !== slug ? askedSlug : undefined,
      warnings: (JSON.parse(warnings) as Message[]).map(inWords),
      reason: reason ? inWords(JSON.parse(reason) as Message) : undefined,
    });
  }
  return { ...summary, entries };
}

/** One that has begun already goes on as it was. */
export async function startBatch(
  caller: Caller,
  id: string,
  { take, replace }: StartRequest,
): Promise<Batch> {
  const { userId } = await findBatch(caller, id);
  const task = await caller.site.db.$transaction(async (tx) => {
    const { count } = await tx.importBatch.updateMany({
      where: { id, status: "preview" },
      data: { status: "running" },
    });
    if (count === 0) return undefined;
    const open = { batchId: id, status: { in: ["new", "changed"] } };
    const data = { status: "waiting" };
    await tx.importEntry.updateMany({
      where: { batchId: id, status: "changed" },
      data: { replaces: replace },
    });
    if (!take)
      await tx.importEntry.updateMany({ where: replace ? open : { ...open, status: "new" }, data });
    for await (const numbers of slicesOf(take ?? [], NUMBERS_A_QUERY))
      await tx.importEntry.updateMany({ where: { ...open, number: { in: numbers } }, data });
    await tx.importEntry.updateMany({ where: open, data: { status: "skipped", document: null } });
    return addTask(tx, { type: "import", subject: id, priority: "search", owner: userId });
  });
  if (task) caller.site.tasks.start(task);
  return getBatch(caller, id);
}

/** Stops it, if it runs, and forgets it. The problems that came in stay. */
export async function dropBatch(caller: Caller, id: string): Promise<void> {
  await findBatch(caller, id);
  await caller.site.db.importBatch.deleteMany({ where: { id } });
}

/** Another instructor's is refused as if it didn't exist. */
async function findBatch(caller: Caller, id: string): Promise<ImportBatch> {
  const actor = requireRole(caller, "instructor");
  const userId = actor.role === "admin" ? undefined : actor.id;
  const batch = await caller.site.db.importBatch.findFirst({ where: { id, userId, ...SHOWN } });
  if (!batch) throw new Refusal("not_found", { key: "imports.noSuchBatch" });
  return batch;
}

async function summaryOf(
  { site }: Caller,
  { id, name, status }: ImportBatch,
): Promise<BatchSummary> {
  const groups = await site.db.importEntry.groupBy({
    by: ["status"],
    where: { batchId: id },
    _count: true,
  });
  const counts = Object.fromEntries(groups.map((group) => [group.status, group._count]));
  return { id, name, status: status as BatchSummary["status"], counts };
}
