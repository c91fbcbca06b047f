import { COMMENT_LIMITS } from "#core/comments/limits.ts";
import { Refusal } from "#core/messages/refusal.ts";
import type { Transaction } from "../platform/database/database.ts";

/** So that one learner can't fill their class's inbox. */
export async function requireRoomToWait(
  tx: Transaction,
  userId: string,
  classId: string,
): Promise<void> {
  const limit = COMMENT_LIMITS.waiting;
  if ((await tx.conversation.count({ where: { userId, classId, isWaiting: true } })) < limit)
    return;
  throw new Refusal("too_many", { key: "errors.tooManyWaiting", params: { limit } });
}
