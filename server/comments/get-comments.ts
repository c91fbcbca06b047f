import type { Comment, Comments, Conversation } from "#core/api/comments.ts";
import { isRefusal, Refusal } from "#core/messages/refusal.ts";
import { parseJson } from "#core/values/json.ts";
import type { Input } from "#core/values/value.ts";
import type { Caller } from "../platform/site/site.ts";
import {
  isHiddenFromCaller,
  requireConversation,
  requireSubmission,
  type Subject,
} from "./access.ts";
import { FOR_INBOX, inboxRows } from "./inbox-rows.ts";

export async function getComments(caller: Caller, submissionId: string): Promise<Comments> {
  return describe(caller, await requireSubmission(caller, submissionId));
}

/** For a submission's page, which the problem's editors can open too. They get no comments. */
export async function findComments(
  caller: Caller,
  submissionId: string,
): Promise<Comments | undefined> {
  return getComments(caller, submissionId).catch((error: unknown) => {
    if (isRefusal(error) && error.kind === "not_found") return undefined;
    throw error;
  });
}

export async function getConversation(caller: Caller, id: string): Promise<Conversation> {
  const subject = await requireConversation(caller, id);
  const { conversation, ...comments } = await describe(caller, subject);
  if (!conversation) throw new Refusal("not_found", { key: "errors.noSuchConversation" });
  const { language, source, input, submissionId } = subject;
  return {
    ...comments,
    conversation,
    language,
    // A submission's code is read by the submission's own rules.
    source: submissionId === null ? source : undefined,
    input: input === null ? undefined : (parseJson(input) as Input),
  };
}

async function describe(caller: Caller, subject: Subject): Promise<Comments> {
  const { db } = caller.site;
  const { side, conversationId: id, isWithheld } = subject;
  const isHidden = isHiddenFromCaller(subject);
  const mayWrite = !isHidden && subject.class?.archivedAt === null;
  const empty = { rows: [], side, conversation: null, isWithheld, mayWrite, mayAnnounce: false };
  if (id === undefined || isHidden) return empty;

  // Read first, so that `last` never names a comment that the rows lack.
  const stored = await db.conversation.findMany({ where: { id }, ...FOR_INBOX });
  const [conversation = null] = await inboxRows(caller, stored);
  const contest = { kind: "contest", conversations: { some: { id } } } as const;
  return {
    ...empty,
    conversation,
    rows: await commentsIn(caller, id),
    mayAnnounce: side === "staff" && (await db.round.count({ where: contest })) > 0,
  };
}

async function commentsIn({ site }: Caller, conversationId: string): Promise<Comment[]> {
  const comments = await site.db.comment.findMany({
    where: { conversationId },
    orderBy: { id: "asc" },
    omit: { conversationId: true, authorId: true, idempotencyKey: true },
    include: { author: { select: { id: true, name: true } } },
  });
  return comments.map(({ createdAt, ...comment }) => ({ ...comment, at: createdAt.toISOString() }));
}
