import type { Actor } from "#core/accounts/account.ts";
import { Refusal } from "#core/messages/refusal.ts";
import type { Class, ClassRole, Prisma } from "#prisma/generated/client.ts";
import { requireActor } from "../accounts/access.ts";
import type { Caller } from "../platform/site/site.ts";

const RANKS: Record<ClassRole, number> = { learner: 0, assistant: 1, instructor: 2 };

/** The class, with the caller's role in it. To someone who isn't in it, a class doesn't exist. */
export async function requireMember(
  caller: Caller,
  classId: string,
  least: ClassRole = "learner",
): Promise<Class & { role: ClassRole }> {
  const actor = requireActor(caller);
  const found = await caller.site.db.class.findUnique({
    where: { id: classId },
    include: { members: { where: { userId: actor.id } } },
  });
  const role = classRoleOf(actor, found?.members[0]?.role);
  if (!found || !role) throw new Refusal("not_found", { key: "errors.noSuchClass" });
  if (RANKS[role] < RANKS[least]) throw new Refusal("forbidden", { key: "errors.classStaffOnly" });
  const { members, ...columns } = found;
  return { ...columns, role };
}

/** Before any change to a class or to what it holds. Takes what `requireMember` or `requireRound` gave. */
export function unarchived<Found extends { archivedAt: Date | null }>(found: Found): Found {
  if (found.archivedAt) throw new Refusal("conflict", { key: "errors.classArchived" });
  return found;
}

/** An admin is an instructor of every class. A learner is of none, even before theirs are handed over. */
export function classRoleOf(actor: Actor, seat: ClassRole | undefined): ClassRole | undefined {
  if (actor.role === "admin") return "instructor";
  return actor.role === "learner" && seat === "instructor" ? "learner" : seat;
}

/** The classes on whose staff the actor is, by the same rule. An admin's are those that they joined. */
export function staffedBy({ id: userId, role }: Actor): Prisma.ClassWhereInput {
  const roles: ClassRole[] = role === "learner" ? ["assistant"] : ["assistant", "instructor"];
  return { members: { some: { userId, role: { in: roles } } } };
}
