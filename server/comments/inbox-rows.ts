import type { InboxRow } from "#core/api/comments.ts";
import type { Prisma } from "#prisma/generated/client.ts";
import { requireActor } from "../accounts/access.ts";
import type { Caller } from "../platform/site/site.ts";
import { titlesOf } from "../problems/titles.ts";

const EXCERPT_LENGTH = 160;
const NAME = { select: { name: true } } as const;

/** Without the code and the input, which can be large. */
export const FOR_INBOX = {
  omit: { source: true, input: true },
  include: {
    user: { select: { id: true, name: true } },
    class: NAME,
    answeredBy: NAME,
    readers: { include: { user: NAME }, orderBy: { readAt: "desc" } },
  },
} as const;
export type StoredConversation = Prisma.ConversationGetPayload<typeof FOR_INBOX>;

/** For a caller who may read them. */
export async function inboxRows(
  caller: Caller,
  conversations: StoredConversation[],
): Promise<InboxRow[]> {
  if (conversations.length === 0) return [];
  const { db } = caller.site;
  const actorId = requireActor(caller).id;
  const comments = await db.comment.findMany({
    where: { id: { in: conversations.map(({ lastCommentId }) => lastCommentId) } },
    select: { id: true, html: true, createdAt: true, author: NAME },
  });
  const slugs = conversations.map(({ problemSlug }) => problemSlug);
  const titleOf = await titlesOf(caller, { slug: { in: slugs } });
  return conversations.flatMap((one) => {
    const last = comments.find(({ id }) => id === one.lastCommentId);
    if (!last) return [];
    const isOwn = one.userId === actorId;
    const isWaiting = one.isWaiting === true;
    const colleagues = one.readers.filter(({ userId }) => userId !== actorId);
    return {
      id: one.id,
      side: isOwn ? "learner" : "staff",
      problem: one.problemSlug,
      problemTitle: titleOf(one.problemSlug),
      submissionId: one.submissionId,
      learner: one.user,
      className: one.class.name,
      isUnread: isOwn ? one.isUnread : isWaiting && colleagues.length === one.readers.length,
      isWaiting,
      answeredBy: one.answeredBy?.name ?? null,
      readers: (isWaiting && !isOwn ? colleagues : []).map(({ user, readAt }) => ({
        name: user.name,
        at: readAt.toISOString(),
      })),
      last: { id: last.id, author: last.author?.name ?? null, excerpt: excerptOf(last.html) },
      at: last.createdAt.toISOString(),
    };
  });
}

/** Plain text, without Markdown's marks. The renderer escapes only these two characters. */
function excerptOf(html: string): string {
  const text = html
    .replace(/<[^>]*>/g, "")
    .replaceAll("&#x3C;", "<")
    .replaceAll("&#x26;", "&");
  return text.replace(/\s+/g, " ").trim().slice(0, EXCERPT_LENGTH).toWellFormed();
}
