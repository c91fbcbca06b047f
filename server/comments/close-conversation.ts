import { Refusal } from "#core/messages/refusal.ts";
import { requireActor } from "../accounts/access.ts";
import type { Caller } from "../platform/site/site.ts";
import { requireConversation } from "./access.ts";

/** For a "thank you", or a question that the learner has settled. Writing again reopens it. */
export async function closeConversation(caller: Caller, id: string, upTo: string): Promise<void> {
  const { side } = await requireConversation(caller, id);
  const answeredById = side === "staff" ? requireActor(caller).id : null;
  await caller.site.db.$transaction(async (tx) => {
    const waiting = await tx.conversation.findFirst({
      where: { id, isWaiting: true },
      select: { lastCommentId: true },
    });
    if (!waiting) return;
    if (waiting.lastCommentId !== upTo) {
      throw new Refusal("conflict", { key: "errors.writtenMeanwhile" });
    }
    await tx.conversation.updateMany({ where: { id }, data: { isWaiting: false, answeredById } });
  });
}
