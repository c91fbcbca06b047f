import { requireActor } from "../accounts/access.ts";
import { recordChange } from "../audit/record.ts";
import type { Caller } from "../platform/site/site.ts";
import { requireEditor } from "../problems/access.ts";

/** Takes it out of lists and new rounds, or brings it back. Its rounds, work and points stay as they are. */
export async function setArchived(caller: Caller, slug: string, archived: boolean): Promise<void> {
  await requireEditor(caller, slug);
  await caller.site.db.$transaction(async (tx) => {
    const { count } = await tx.problem.updateMany({
      where: { slug, archivedAt: archived ? null : { not: null } },
      data: { archivedAt: archived ? new Date() : null },
    });
    const key = archived ? "audit.problemArchived" : "audit.problemUnarchived";
    if (count > 0) await recordChange(tx, requireActor(caller), { key }, slug);
  });
}
