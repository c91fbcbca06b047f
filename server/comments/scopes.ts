import type { Actor } from "#core/accounts/account.ts";
import type { Prisma } from "#prisma/generated/client.ts";
import { requireActor } from "../accounts/access.ts";
import { staffedBy } from "../classes/access.ts";
import type { Caller } from "../platform/site/site.ts";
import { visibleTo } from "../problems/access.ts";
import { closedExam, openSubmissions } from "../problems/closed-exam.ts";
import { hiddenAmong, UNRELEASED } from "../rounds/hidden-results.ts";

type Scope = Prisma.ConversationWhereInput;

/** The caller's conversations as a learner, as far as they may read them now. */
export async function ownConversations(caller: Caller): Promise<Scope> {
  const { db } = caller.site;
  const actor = requireActor(caller);
  const userId = actor.id;
  const unreleased = { rounds: { some: { round: UNRELEASED } } };
  const doubtful = await db.conversation.findMany({
    where: { userId, submissionId: { not: null }, problem: unreleased },
    select: { submission: { omit: { source: true } } },
  });
  const submissions = doubtful.flatMap(({ submission }) => submission ?? []);
  const hidden = submissions.filter(await hiddenAmong(db, submissions)).map(({ id }) => id);
  const exam = await closedExam(caller);
  const sinceExam = exam && { problemSlug: { in: exam.slugs }, createdAt: { gte: exam.since } };
  return {
    userId,
    problem: visibleTo(actor),
    OR: [
      { submissionId: null, ...sinceExam },
      { submission: { id: { notIn: hidden }, AND: openSubmissions(exam) } },
    ],
  };
}

/** Those in which a learner has written to the caller's classes. An admin's are those that they joined. */
export async function staffedConversations(caller: Caller): Promise<Scope | undefined> {
  const actor = requireActor(caller);
  const classIds = await staffedClasses(caller);
  if (classIds.length === 0 || (await closedExam(caller))) return undefined;
  return {
    classId: { in: classIds },
    class: { archivedAt: null },
    isWaiting: { not: null },
    userId: { not: actor.id },
    problem: visibleTo(actor),
  };
}

/** Once a colleague has answered, it is nobody's to read. */
export function unreadByStaff({ id }: Actor): Scope {
  return { isWaiting: true, readers: { none: { userId: id } } };
}

export async function staffedClasses(caller: Caller): Promise<string[]> {
  const actor = requireActor(caller);
  const seats = await caller.site.db.membership.findMany({
    where: { userId: actor.id, class: staffedBy(actor) },
    select: { classId: true },
  });
  return seats.map(({ classId }) => classId);
}
