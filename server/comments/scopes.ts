import type { Actor } from "#core/accounts/account.ts";
import type { Prisma } from "#prisma/generated/client.ts";
import { requireActor } from "../accounts/access.ts";
import { classRoleOf } from "../classes/access.ts";
import type { Caller } from "../platform/site/site.ts";
import { visibleTo } from "../problems/access.ts";

type Scope = Prisma.ConversationWhereInput;

/** The caller's conversations as a learner, as far as they may read them now. */
export function ownConversations(caller: Caller): Promise<Scope> {
  const actor = requireActor(caller);
  return Promise.resolve({ userId: actor.id, problem: visibleTo(actor) });
}

/** Those in which a learner has written to the caller's classes. An admin's are those that they joined. */
export async function staffedConversations(caller: Caller): Promise<Scope | undefined> {
  const actor = requireActor(caller);
  const classIds = await staffedClasses(caller);
  if (classIds.length === 0) return undefined;
  return {
    classId: { in: classIds },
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
    where: { userId: actor.id, role: { not: "learner" } },
    select: { classId: true, role: true },
  });
  return seats.flatMap(({ classId, role }) => (classRoleOf(actor, role) === "learner" ? [] : classId));
}
