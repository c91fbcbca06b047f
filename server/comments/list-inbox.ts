import type { InboxQuery, InboxRow } from "#core/api/comments.ts";
import { pageOf, type Paged } from "#core/api/common.ts";
import { requireActor } from "../accounts/access.ts";
import type { Caller } from "../platform/site/site.ts";
import { FOR_INBOX, inboxRows } from "./inbox-rows.ts";
import { ownConversations, staffedConversations, unreadByStaff } from "./scopes.ts";

/** The caller's own conversations, and those of every class where they are on the staff. */
export async function listInbox(
  caller: Caller,
  { show, problem, cursor, limit }: InboxQuery,
): Promise<Paged<InboxRow>> {
  const own = await ownConversations(caller);
  const staffed = problem ? undefined : await staffedConversations(caller);
  const isUnread = show === "unread";
  const scopes = [
    { ...own, ...(isUnread && { isUnread }) },
    ...(staffed ? [{ ...staffed, ...(isUnread && unreadByStaff(requireActor(caller))) }] : []),
  ];
  // Whoever has waited longest comes first.
  const isQueue = show === "waiting";
  const found = await caller.site.db.conversation.findMany({
    where: {
      OR: scopes,
      problemSlug: problem,
      ...(isQueue && { isWaiting: true }),
      ...(cursor && { lastCommentId: isQueue ? { gt: cursor } : { lt: cursor } }),
    },
    orderBy: { lastCommentId: isQueue ? "asc" : "desc" },
    take: limit + 1,
    ...FOR_INBOX,
  });
  const { rows, nextCursor } = pageOf(found, limit, ({ lastCommentId }) => lastCommentId);
  return { rows: await inboxRows(caller, rows), nextCursor };
}
