import type { InboxRow, Unread } from "#core/api/comments.ts";
import { requireActor } from "../accounts/access.ts";
import type { Caller } from "../platform/site/site.ts";
import { listInbox } from "./list-inbox.ts";
import { ownConversations, staffedConversations, unreadByStaff } from "./scopes.ts";

const MAX_COUNTED = 100;
const SHORT_LIST = 5;

/** Every open page asks for this, so it reads few rows. */
export async function countUnread(caller: Caller): Promise<Unread> {
  const actor = requireActor(caller);
  const { db } = caller.site;
  // Most have nothing unread, and are spared the question of what is withheld from them.
  const hasAny = await db.conversation.findFirst({
    where: { userId: actor.id, isUnread: true },
    select: { id: true },
  });
  const own = hasAny
    ? await db.conversation.findMany({
        where: { ...(await ownConversations(caller)), isUnread: true },
        select: { problemSlug: true },
        take: MAX_COUNTED,
      })
    : [];
  const staffed = await staffedConversations(caller);
  const waiting = staffed
    ? await db.conversation.count({
        where: { ...staffed, ...unreadByStaff(actor) },
        take: MAX_COUNTED,
      })
    : 0;
  return {
    count: Math.min(own.length + waiting, MAX_COUNTED),
    problems: [...new Set(own.map(({ problemSlug }) => problemSlug))],
  };
}

/** The count, and the newest few. Each opens at `/inbox/{id}`. */
export async function getUnread(caller: Caller): Promise<{ count: number; rows: InboxRow[] }> {
  const { count } = await countUnread(caller);
  if (count === 0) return { count, rows: [] };
  const { rows } = await listInbox(caller, { show: "unread", limit: SHORT_LIST });
  return { count, rows };
}
