import type { InboxRow } from "#core/api/comments.ts";
import { Refusal } from "#core/messages/refusal.ts";
import { isClosed } from "#core/rounds/exam.ts";
import { requireActor } from "../accounts/access.ts";
import type { Caller } from "../platform/site/site.ts";
import { closedByExam, closedExam, requireNoClosedExam } from "../problems/closed-exam.ts";
import { isResultHidden } from "../rounds/hidden-results.ts";
import { isInStaffedRound } from "../rounds/staff-access.ts";
import { classesToAsk, classesOf, type AskedClass } from "./classes-to-ask.ts";
import { staffedClasses } from "./scopes.ts";

/** What is talked about, a submission or a question, as the caller stands to it. */
export interface Subject {
  side: InboxRow["side"];
  /** Undefined until a submission's first comment. */
  conversationId: string | undefined;
  submissionId: string | null;
  userId: string;
  problemSlug: string;
  language: string;
  source: string;
  input: string | null;
  /** Undefined when nobody would get what the caller wrote. */
  class: AskedClass | undefined;
  /** From the learner, as a comment could give away a result that isn't released. */
  isWithheld: boolean;
}

/** For its author and their classes' staff. To anyone else, the problem's editors too, it doesn't exist. */
export async function requireSubmission(caller: Caller, id: string): Promise<Subject> {
  const { db } = caller.site;
  const actor = requireActor(caller);
  const missing = new Refusal("not_found", { key: "errors.noSuchSubmission" });
  const submission = await db.submission.findUnique({
    where: { id },
    include: { conversation: { select: { id: true, class: true } } },
  });
  if (!submission) throw missing;
  const { userId, problemSlug, language, source, conversation } = submission;
  const subject = {
    conversationId: conversation?.id,
    submissionId: id,
    userId,
    problemSlug,
    language,
    source,
    input: null,
    isWithheld: await isResultHidden(db, submission),
  };

  if (userId === actor.id) {
    await requireOpen(caller, problemSlug, submission.receivedAt);
    const asked = conversation
      ? await whileLearner(caller, conversation.class)
      : (await classesToAsk(caller, problemSlug))[0];
    return { ...subject, side: "learner", class: asked };
  }
  const staffed = await firstStaffed(
    caller,
    conversation ? [conversation.class] : await classesOf(db, userId, problemSlug),
  );
  // An instructor can add anyone to a class, which must not open what they wrote to another's staff.
  if (!staffed && !(conversation && (await isInStaffedRound(caller, submission)))) throw missing;
  await requireNoClosedExam(caller);
  return { ...subject, side: "staff", class: conversation?.class ?? staffed };
}

/** A question is for its learner and the staff of the one class that they asked. */
export async function requireConversation(caller: Caller, id: string): Promise<Subject> {
  const actor = requireActor(caller);
  const missing = new Refusal("not_found", { key: "errors.noSuchConversation" });
  const found = await caller.site.db.conversation.findUnique({
    where: { id },
    include: { class: true },
  });
  if (!found) throw missing;
  if (found.submissionId !== null) return requireSubmission(caller, found.submissionId);

  const { userId, problemSlug, input } = found;
  const subject = {
    conversationId: id,
    submissionId: null,
    userId,
    problemSlug,
    language: found.language ?? "",
    source: found.source ?? "",
    input,
    isWithheld: false,
  };
  if (userId === actor.id) {
    await requireOpen(caller, problemSlug, found.createdAt);
    return { ...subject, side: "learner", class: await whileLearner(caller, found.class) };
  }
  if (!(await firstStaffed(caller, [found.class]))) throw missing;
  await requireNoClosedExam(caller);
  return { ...subject, side: "staff", class: found.class };
}

export function isHiddenFromCaller({ side, isWithheld }: Subject): boolean {
  return side === "learner" && isWithheld;
}

async function requireOpen(caller: Caller, slug: string, madeAt: Date): Promise<void> {
  const exam = await closedExam(caller);
  if (exam && isClosed(exam, slug, madeAt)) throw closedByExam(exam);
}

async function whileLearner(caller: Caller, asked: AskedClass): Promise<AskedClass | undefined> {
  const seat = { classId: asked.id, userId: requireActor(caller).id, role: "learner" } as const;
  return (await caller.site.db.membership.count({ where: seat })) > 0 ? asked : undefined;
}

async function firstStaffed(
  caller: Caller,
  classes: AskedClass[],
): Promise<AskedClass | undefined> {
  if (caller.actor?.role === "admin") return classes[0];
  const staffed = await staffedClasses(caller);
  return classes.find(({ id }) => staffed.includes(id));
}
