import type { AuditEntry } from "#core/api/accounts.ts";
import { pageOf, type Paged, type PageQuery } from "#core/api/common.ts";
import { formatMessage } from "#core/messages/format.ts";
import type { Message } from "#core/messages/message.ts";
import { requireRole } from "../accounts/access.ts";
import type { Caller } from "../platform/site/site.ts";

/** Newest first. */
export async function listAuditEntries(
  caller: Caller,
  { problem, cursor, limit }: PageQuery & { problem?: string },
): Promise<Paged<AuditEntry>> {
  requireRole(caller, "admin");
  const entries = await caller.site.db.auditEntry.findMany({
    where: { problemSlug: problem, id: { lt: cursor } },
    orderBy: { id: "desc" },
    take: limit + 1,
  });
  const rows = entries.map(({ id, at, actorId, actorName, problemSlug, message }) => ({
    id,
    at: at.toISOString(),
    actor: actorId ? actorName : formatMessage({ key: "audit.erasedActor" }, caller.locale),
    problem: problemSlug,
    change: formatMessage(JSON.parse(message) as Message, caller.locale),
  }));
  return pageOf(rows, limit, ({ id }) => id);
}
