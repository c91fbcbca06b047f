import { requireActor } from "../accounts/access.ts";
import type { Caller } from "../platform/site/site.ts";
import { isHiddenFromCaller, requireConversation } from "./access.ts";

/** If a comment has come after `upTo`, the conversation stays unread. */
export async function markRead(caller: Caller, id: string, upTo: string): Promise<void> {
  const { db } = caller.site;
  const subject = await requireConversation(caller, id);
  if (isHiddenFromCaller(subject)) return;
  const where = { id, lastCommentId: upTo };
  if (subject.side === "learner") {
    await db.conversation.updateMany({ where, data: { isUnread: false } });
    return;
  }
  const reader = { conversationId: id, userId: requireActor(caller).id };
  await db.$transaction(async (tx) => {
    if ((await tx.conversation.count({ where: { ...where, isWaiting: true } })) === 0) return;
    const readAt = new Date();
    await tx.conversationReader.upsert({
      where: { conversationId_userId: reader },
      create: { ...reader, readAt },
      update: { readAt },
    });
  });
}
