import { v7 as newId } from "uuid";
import type { NewComment } from "#core/api/comments.ts";
import { COMMENT_LIMITS } from "#core/comments/limits.ts";
import { linesOf } from "#core/comments/lines.ts";
import { Refusal } from "#core/messages/refusal.ts";
import { ROUND_LIMITS } from "#core/rounds/rules.ts";
import { unarchived } from "../classes/access.ts";
import type { Transaction } from "../platform/database/database.ts";
import type { Caller, Site } from "../platform/site/site.ts";
import { addAnnouncement } from "../rounds/announcements.ts";
import {
  isHiddenFromCaller,
  requireConversation,
  requireSubmission,
  type Subject,
} from "./access.ts";
import { tellLearners } from "./add-comments.ts";
import { classesToAsk } from "./classes-to-ask.ts";
import { postOnce, type Posted, type Written } from "./post-once.ts";
import { requireRoomToWait } from "./waiting.ts";

export async function commentOnSubmission(
  caller: Caller,
  submissionId: string,
  comment: NewComment,
  key?: string,
): Promise<Posted> {
  return post(caller, await requireSubmission(caller, submissionId), comment, key);
}

export async function reply(
  caller: Caller,
  conversationId: string,
  comment: NewComment,
  key?: string,
): Promise<Posted> {
  return post(caller, await requireConversation(caller, conversationId), comment, key);
}

/** Where a comment goes, as it stands inside the transaction. */
interface Place extends Subject {
  classId: string;
  roundId: string | null | undefined;
  isWaiting: boolean | null;
}

async function post(
  caller: Caller,
  subject: Subject,
  comment: NewComment,
  key: string | undefined,
): Promise<Posted> {
  const { side } = subject;
  if (isHiddenFromCaller(subject))
    throw new Refusal("forbidden", { key: "errors.commentsWithheld" });
  if (!subject.class) throw new Refusal("invalid", { key: "errors.nobodyToAsk" });
  const classId = unarchived(subject.class).id;
  requireLine(subject.source, comment.line);
  if (comment.announce && side === "learner") {
    throw new Refusal("forbidden", { key: "errors.classStaffOnly" });
  }
  const asked = side === "learner" ? await classesToAsk(caller, subject.problemSlug) : [];
  const openRound = asked.find(({ id }) => id === classId)?.roundId;

  return postOnce(caller, { text: comment.text, key, side }, async (tx, written) => {
    const { submissionId } = subject;
    const stored = await tx.conversation.findFirst({
      where: submissionId === null ? { id: subject.conversationId } : { submissionId },
      select: { id: true, roundId: true, isWaiting: true },
    });
    if (!stored && submissionId === null) {
      throw new Refusal("not_found", { key: "errors.noSuchConversation" });
    }
    const place = {
      ...subject,
      classId,
      conversationId: stored?.id,
      roundId: openRound ?? stored?.roundId,
      isWaiting: stored?.isWaiting ?? null,
    };
    await requireRoom(tx, place);
    const whole = { ...comment, ...written };
    return side === "staff"
      ? answer(caller.site, tx, place, whole)
      : writeToStaff(tx, place, whole);
  });
}

function requireLine(source: string, line: NewComment["line"]): void {
  const last = linesOf(source).length;
  if (!line || line <= last) return;
  throw new Refusal(
    "invalid",
    { key: "errors.noSuchLine", params: { line, last } },
    { field: "line" },
  );
}

async function requireRoom(tx: Transaction, { conversationId, side }: Place): Promise<void> {
  const limit = side === "staff" ? COMMENT_LIMITS.comments : COMMENT_LIMITS.learnersComments;
  if (!conversationId || (await tx.comment.count({ where: { conversationId } })) < limit) return;
  throw new Refusal("invalid", { key: "errors.tooManyComments", params: { limit } });
}

async function writeToStaff(
  tx: Transaction,
  place: Place,
  { after: _after, announce: _announce, ...comment }: NewComment & Written,
): Promise<Posted> {
  const { userId, classId, problemSlug, submissionId, roundId, conversationId = newId() } = place;
  if (!place.isWaiting) await requireRoomToWait(tx, userId, classId);
  const id = newId();
  const state = { roundId, lastCommentId: id, isWaiting: true, answeredById: null };
  await tx.conversation.upsert({
    where: { id: conversationId },
    create: { ...state, id: conversationId, userId, classId, problemSlug, submissionId },
    update: state,
    select: { id: true },
  });
  await tx.conversationReader.deleteMany({ where: { conversationId } });
  await tx.comment.create({ data: { ...comment, id, conversationId, isByStaff: false } });
  return { id, conversationId };
}

async function answer(
  site: Site,
  tx: Transaction,
  place: Place,
  { after, announce, ...comment }: NewComment & Written,
): Promise<Posted> {
  const { userId, classId, problemSlug, submissionId, conversationId = newId() } = place;
  const wasAsked = place.isWaiting !== null;
  if (wasAsked && after !== undefined) {
    await requireNoAnswerSince(tx, conversationId, after, comment.authorId);
  }
  if (announce) await tellEveryone(tx, place, comment.text);

  const isNew = place.conversationId === undefined && submissionId !== null;
  const start = isNew ? { submissionId, classId, problemSlug } : undefined;
  const target = { id: conversationId, userId, start };
  const [id = ""] = await tellLearners(site, tx, [target], { ...comment, isAnnounced: announce });
  if (wasAsked) {
    const data = { isWaiting: false, answeredById: comment.authorId };
    await tx.conversation.updateMany({ where: { id: conversationId }, data });
  }
  return { id, conversationId };
}

/** So that two of the staff don't answer the same question unawares. */
async function requireNoAnswerSince(
  tx: Transaction,
  conversationId: string,
  after: string | null,
  authorId: string,
): Promise<void> {
  const theirs = await tx.comment.findFirst({
    where: {
      conversationId,
      isByStaff: true,
      id: { gt: after ?? "" },
      authorId: { not: authorId },
    },
    select: { author: { select: { name: true } } },
  });
  if (!theirs?.author) return;
  throw new Refusal("conflict", { key: "errors.answeredMeanwhile", params: theirs.author });
}

/** Only the answer's own text goes out: not the question, its code or who asked. */
async function tellEveryone(tx: Transaction, { roundId }: Place, text: string): Promise<void> {
  const contest =
    roundId && (await tx.round.findFirst({ where: { id: roundId, kind: "contest" } }));
  if (!contest) throw new Refusal("invalid", { key: "errors.notInContest" }, { field: "announce" });
  if (text.length > ROUND_LIMITS.text) {
    const reason = { key: "errors.tooLongToAnnounce", params: { limit: ROUND_LIMITS.text } };
    throw new Refusal("invalid", reason, { field: "text" });
  }
  await addAnnouncement(tx, contest.id, text);
}
