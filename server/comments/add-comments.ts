import { v7 as newId } from "uuid";
import { COMMENT_LIMITS } from "#core/comments/limits.ts";
import { Refusal } from "#core/messages/refusal.ts";
import type { Transaction } from "../platform/database/database.ts";
import { ROWS_A_WRITE, slicesOf } from "../platform/process/slices.ts";
import type { Site } from "../platform/site/site.ts";
import { queueAnswerNotices } from "./answer-notices.ts";

const TOO_DEEP = new RegExp(
  String.raw`^(?:[ \t]*(?:>|[-+*][ \t]|\d+[.)][ \t]|\[\^[^\]\s]+\]:)){${String(COMMENT_LIMITS.nesting + 1)}}`,
  "m",
);

export interface Rendered {
  text: string;
  html: string;
}

export interface StaffComment extends Rendered {
  authorId: string | null;
  line?: number | null;
  isAnnounced?: boolean;
  /** Only for a comment in one conversation. */
  idempotencyKey?: string;
}

/** It runs in a thread, so call it before the transaction. */
export async function renderComment(site: Site, text: string): Promise<Rendered> {
  if (TOO_DEEP.test(text)) {
    const reason = { key: "errors.nestedTooDeep", params: { limit: COMMENT_LIMITS.nesting } };
    throw new Refusal("invalid", reason, { field: "text" });
  }
  if (mostCellsIn(text) > COMMENT_LIMITS.cells) throw tooLarge();
  const html = await site.threads.run("renderCommentMarkdown", text);
  if (html.length > COMMENT_LIMITS.html) throw tooLarge();
  return { text, html };
}

/** As if all of the text were one table. */
function mostCellsIn(text: string): number {
  const lines = text.split(/\r\n?|\n/);
  return lines.length * Math.max(...lines.map((line) => line.split("|").length));
}

function tooLarge(): Refusal {
  return new Refusal("invalid", { key: "errors.commentTooLarge" }, { field: "text" });
}

/** Adds one comment to each submission of a class's learners. The caller has authorized it. */
export async function addComments(
  site: Site,
  tx: Transaction,
  { classId, submissionIds }: { classId: string; submissionIds: string[] },
  comment: StaffComment,
): Promise<void> {
  for await (const slice of slicesOf(submissionIds, ROWS_A_WRITE)) {
    const submissions = await tx.submission.findMany({
      where: { id: { in: slice } },
      select: { id: true, userId: true, problemSlug: true, conversation: { select: { id: true } } },
    });
    const targets = submissions.map(({ id: submissionId, conversation, ...about }) => ({
      id: conversation?.id ?? newId(),
      userId: about.userId,
      start: conversation ? undefined : { ...about, submissionId, classId },
    }));
    await tellLearners(site, tx, targets, comment);
  }
}

export interface Target {
  id: string;
  userId: string;
  /** For a conversation that isn't stored yet. */
  start?: { submissionId: string; classId: string; problemSlug: string };
}

/** Whatever staff write to a learner, on a submission or under a question, is stored here. */
export async function tellLearners(
  site: Site,
  tx: Transaction,
  targets: Target[],
  comment: StaffComment,
): Promise<string[]> {
  const rows = targets.map((target) => ({ ...target, lastCommentId: newId() }));
  await tx.conversation.createMany({
    data: rows.flatMap(({ start, ...row }) => (start ? { ...start, ...row, isUnread: true } : [])),
  });
  await queueAnswerNotices(
    site,
    tx,
    targets.map(({ id }) => id),
  );
  for (const { id, lastCommentId } of rows.filter(({ start }) => !start)) {
    await tx.conversation.updateMany({ where: { id }, data: { lastCommentId, isUnread: true } });
  }
  await tx.comment.createMany({
    data: rows.map(({ id, lastCommentId }) => ({
      ...comment,
      id: lastCommentId,
      conversationId: id,
      isByStaff: true,
    })),
  });
  return rows.map(({ lastCommentId }) => lastCommentId);
}
