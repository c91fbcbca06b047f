/** Tells learners by mail that staff have written to them. The mail holds none of the text. */
import type { Writer } from "../mail/deliver.ts";
import { HAS_ADDRESS, queueMail } from "../mail/outbox.ts";
import type { Transaction } from "../platform/database/database.ts";
import type { Site } from "../platform/site/site.ts";
import { hiddenAmong } from "../rounds/hidden-results.ts";

/** Call it before these are marked unread: one that is unread already has had its mail. */
export async function queueAnswerNotices(
  site: Site,
  tx: Transaction,
  conversationIds: string[],
): Promise<void> {
  if (!site.settings.mail) return;
  const conversations = await tx.conversation.findMany({
    where: {
      id: { in: conversationIds },
      OR: [{ isUnread: false }, { comments: { none: {} } }],
      user: { notifyAnswers: true, ...HAS_ADDRESS },
    },
    select: { id: true, userId: true },
  });
  await queueMail(
    site,
    tx,
    conversations.map(({ id, userId }) => ({ kind: "answer", userId, conversationId: id })),
  );
}

export const writeAnswerNotice: Writer = async (tx, reader, mails) => {
  const unread = await tx.conversation.findMany({
    where: { id: { in: mails.flatMap((mail) => mail.conversationId ?? []) }, isUnread: true },
    select: {
      id: true,
      class: { select: { name: true } },
      submission: { select: { userId: true, problemSlug: true, receivedAt: true } },
    },
  });
  // That a submission has a comment may tell that it failed.
  const isHidden = await hiddenAmong(
    tx,
    unread.flatMap(({ submission }) => submission ?? []),
  );
  const shown = unread.filter(({ submission }) => !submission || !isHidden(submission));
  const [first] = shown;
  if (!first || !reader.notifyAnswers) return undefined;
  const params = { count: shown.length, class: first.class.name };
  const path = shown.length === 1 ? `/inbox/${first.id}` : "/inbox";
  return {
    subject: { key: "mail.answerSubject", params },
    lead: { key: "mail.answerLead", params },
    links: [{ label: { key: "mail.answerAction" }, path }],
    footnote: { key: "mail.noticeNote" },
  };
};
