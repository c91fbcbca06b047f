import type { Actor } from "#core/accounts/account.ts";
import { Refusal } from "#core/messages/refusal.ts";
import type { Prisma, Problem } from "#prisma/generated/client.ts";
import { requireRole } from "../accounts/access.ts";
import { staffedBy } from "../classes/access.ts";
import type { Caller } from "../platform/site/site.ts";
import { requireNoClosedExam } from "./closed-exam.ts";

/** The problems whose hidden tests and submissions the actor may see and change. */
export function editableBy(actor: Actor | undefined): Prisma.ProblemWhereInput {
  // Not `{}`, which Prisma drops from alternatives; nor a bare `slug`, which would replace a caller's.
  if (actor?.role === "admin") return { OR: [{ slug: { not: "" } }] };
  if (actor?.role !== "instructor") return { OR: [{ slug: { in: [] } }] };
  const shared = { editors: { some: { userId: actor.id } } };
  return { OR: [{ ownerId: null }, { ownerId: actor.id }, shared] };
}

/** The problems that the actor may put in a round. */
export function assignableBy(actor: Actor | undefined): Prisma.ProblemWhereInput {
  return { ...publishedTo(actor), archivedAt: null };
}

function publishedTo(actor: Actor | undefined): Prisma.ProblemWhereInput {
  return { isPublished: true, OR: [{ isPublic: true }, editableBy(actor)] };
}

/**
 * A round shows its problems to its class's staff at once, and to its learners from its start, or
 * from their own if it needs one.
 */
export function visibleTo(actor: Actor | undefined): Prisma.ProblemWhereInput {
  if (!actor) return publishedTo(actor);
  const userId = actor.id;
  const round: Prisma.RoundWhereInput = {
    OR: [
      {
        startsAt: { lte: new Date() },
        class: { members: { some: { userId } } },
        OR: [
          { timerMinutes: 0, accessCode: "", closedBook: false },
          { sittings: { some: { userId, startedAt: { not: null } } } },
        ],
      },
      { class: staffedBy(actor) },
    ],
  };
  return { OR: [publishedTo(actor), { rounds: { some: { round } } }] };
}

/** An instructor may sit a colleague's exam, and an editor's pages hold solutions. */
export async function requireInstructorOutsideExam(caller: Caller): Promise<Actor> {
  const actor = requireRole(caller, "instructor");
  await requireNoClosedExam(caller);
  return actor;
}

/** Another instructor's problem is refused as if it didn't exist. */
export async function requireEditor(caller: Caller, slug: string): Promise<Problem> {
  const actor = await requireInstructorOutsideExam(caller);
  const problem = await caller.site.db.problem.findFirst({ where: { slug, ...editableBy(actor) } });
  if (!problem) throw new Refusal("not_found", { key: "errors.notYourProblem", params: { slug } });
  return problem;
}

export async function requireOwner(caller: Caller, slug: string): Promise<Problem> {
  const problem = await requireEditor(caller, slug);
  if (!mayShare(caller, problem)) throw new Refusal("forbidden", { key: "errors.ownerOnly" });
  return problem;
}

/** A problem with no owner is every instructor's already. */
export function mayShare({ actor }: Caller, { ownerId }: Problem): boolean {
  return ownerId !== null && (actor?.role === "admin" || actor?.id === ownerId);
}

/** A bundled problem would come back at the next start. Any other with no owner is the admins'. */
export function mayDelete({ actor }: Caller, { ownerId, bundledHash }: Problem): boolean {
  return bundledHash === null && (actor?.role === "admin" || actor?.id === ownerId);
}
