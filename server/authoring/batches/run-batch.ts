import type { Message } from "#core/messages/message.ts";
import { isRefusal } from "#core/messages/refusal.ts";
import { PROBLEM_FORMAT } from "#core/storage/formats.ts";
import { isToolFailure } from "#judge";
import type { ImportBatch, ImportEntry, Prisma } from "#prisma/generated/client.ts";
import { requireRole } from "../../accounts/access.ts";
import { findUser } from "../../accounts/find-user.ts";
import type { Transaction } from "../../platform/database/database.ts";
import { isOutage } from "../../platform/process/outage.ts";
import { giveWay } from "../../platform/process/slices.ts";
import type { Caller, Site } from "../../platform/site/site.ts";
import type { TaskOutcome } from "../../platform/tasks/task.ts";
import { requireRoomForProblems, storeVersion } from "../problem-quota.ts";
import { importOne } from "./import-one.ts";

const FAILED: Message = { key: "errors.importFailed" };

type Outcome = Prisma.ImportEntryUpdateManyMutationInput;

/** Imports the first problem that waits. One that came in just before a crash is found unchanged. */
export async function advanceBatch(site: Site, batchId: string): Promise<TaskOutcome> {
  const { db } = site;
  await giveWay();
  const waiting = { batchId, status: "waiting" };
  const entry = await db.importEntry.findFirst({
    where: waiting,
    orderBy: { number: "asc" },
    include: { batch: true },
  });
  if (!entry) {
    await db.importBatch.updateMany({ where: { id: batchId }, data: { status: "done" } });
    return "done";
  }
  const outcome = await importEntry(site, entry.batch, entry).catch((error: unknown) => {
    if (isOutage(error)) throw error;
    if (isRefusal(error) || isToolFailure(error)) return leftOut(error.reason);
    site.log.error({ err: error, slug: entry.askedSlug }, "An import failed");
    return leftOut(FAILED);
  });
  // A step of its own, which never runs if the faults come from the site's stopping.
  return async () => {
    const data = { ...outcome, document: null };
    await db.importEntry.updateMany({ where: { ...waiting, number: entry.number }, data });
    return advanceBatch(site, batchId);
  };
}

export async function failBatch(tx: Transaction, batchId: string): Promise<void> {
  const data = { ...leftOut(FAILED), document: null };
  await tx.importEntry.updateMany({ where: { batchId, status: "waiting" }, data });
  await tx.importBatch.updateMany({ where: { id: batchId }, data: { status: "done" } });
}

async function importEntry(site: Site, batch: ImportBatch, entry: ImportEntry): Promise<Outcome> {
  // With the role and the room that they have now.
  const { id, name, role } = await findUser(site.db, batch.userId);
  const caller: Caller = { site, actor: { id, name, role }, locale: "en" };
  const editor = requireRole(caller, "instructor");
  await requireRoomForProblems(caller, 1);

  const others = await site.db.importEntry.findMany({
    where: { batchId: batch.id },
    select: { askedSlug: true },
  });
  const read = {
    source: PROBLEM_FORMAT.decode(entry.document as string),
    warnings: JSON.parse(entry.warnings) as Message[],
  };
  const { slug, isUnchanged, warnings } = await importOne(site, editor, read, {
    editor,
    reserved: new Set(others.flatMap(({ askedSlug }) => askedSlug ?? [])),
    replace: entry.replaces,
    listing: { ownerId: id, isPublic: false },
    store: (...versions) => storeVersion(caller, ...versions),
  });
  const status = isUnchanged ? "unchanged" : "imported";
  return { status, slug, warnings: JSON.stringify(warnings) };
}

function leftOut(reason: Message): Outcome {
  return { status: "left_out", reason: JSON.stringify(reason) };
}
