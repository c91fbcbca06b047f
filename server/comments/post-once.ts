import type { InboxRow } from "#core/api/comments.ts";
import { Refusal } from "#core/messages/refusal.ts";
import { requireActor } from "../accounts/access.ts";
import type { Transaction } from "../platform/database/database.ts";
import type { Caller } from "../platform/site/site.ts";
import { renderComment, type Rendered } from "./add-comments.ts";

export interface Posted {
  id: string;
  conversationId: string;
}

export interface Written extends Rendered {
  authorId: string;
  idempotencyKey: string | undefined;
}

/** Renders a text and has it stored. The same key again, on any node, gives what it made before. */
export async function postOnce(
  caller: Caller,
  { text, key, side }: { text: string; key: string | undefined; side: InboxRow["side"] },
  store: (tx: Transaction, written: Written) => Promise<Posted>,
): Promise<Posted> {
  const { site } = caller;
  const authorId = requireActor(caller).id;
  async function findRepeated(db: Transaction): Promise<Posted | undefined> {
    if (key === undefined) return undefined;
    const first = await db.comment.findFirst({ where: { authorId, idempotencyKey: key } });
    if (!first) return undefined;
    if (first.text !== text) throw new Refusal("invalid", { key: "errors.commentKeyReused" });
    return { id: first.id, conversationId: first.conversationId };
  }

  const repeated = await findRepeated(site.db);
  if (repeated) return repeated;
  await site.limits.spend(side === "staff" ? "answers" : "questions", authorId);
  const written = { ...(await renderComment(site, text)), authorId, idempotencyKey: key };
  return site.db.$transaction(async (tx) => (await findRepeated(tx)) ?? store(tx, written));
}
