import type { Actor } from "#core/accounts/account.ts";
import type { Message } from "#core/messages/message.ts";
import type { Transaction } from "../platform/database/database.ts";

/**
 * Call it in the transaction that makes the change. The message never holds a test's content. It
 * names a person as `user`, with their `userId` beside it, by which erasing them finds it.
 */
export async function recordChange(
  tx: Transaction,
  actor: Actor,
  message: Message & { key: `audit.${string}` },
  problemSlug?: string,
): Promise<void> {
  await tx.auditEntry.create({
    data: {
      actorId: actor.id,
      actorName: actor.name,
      problemSlug,
      message: JSON.stringify(message),
    },
  });
}
