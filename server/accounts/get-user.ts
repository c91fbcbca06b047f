import type { Actor } from "#core/accounts/account.ts";
import { realEmailOf, signInNameOf } from "#core/accounts/login.ts";
import type { UserDetails } from "#core/api/accounts.ts";
import { Refusal } from "#core/messages/refusal.ts";
import type { Prisma, User } from "#prisma/generated/client.ts";
import type { Transaction } from "../platform/database/database.ts";
import { revisionOf } from "../platform/database/revision.ts";
import type { Caller } from "../platform/site/site.ts";
import { requireActor } from "./access.ts";
import { inChargeOf, NEVER_USED } from "./in-charge.ts";

/** For its owner, admins, and the instructors of a class that it is in. */
export function getUser(caller: Caller, id: string): Promise<UserDetails> {
  return describeUser(caller.site.db, requireActor(caller), id);
}

export async function describeUser(
  db: Transaction,
  actor: Actor,
  id: string,
): Promise<UserDetails> {
  const isAdmin = actor.role === "admin";
  const user = await db.user.findFirst({
    where: { AND: [{ id }, knownTo(actor)] },
    include: {
      accounts: { select: { id: true } },
      memberships: { select: { role: true, class: { select: { name: true } } } },
      _count: { select: { ownProblems: true } },
    },
  });
  if (!user) throw new Refusal("not_found", { key: "errors.noSuchUser" });

  const hasPassword = user.accounts.length > 0;
  const isInCharge = (await db.user.count({ where: { AND: [{ id }, inChargeOf(actor)] } })) > 0;
  // A gradebook knows a learner by name, so in a class it is not theirs to change.
  const isGraded = user.memberships.some(({ role }) => role === "learner");
  // Someone who comes from an LMS would never notice that their address is another's.
  const unclaimed = { id, ...NEVER_USED, ltiIdentities: { none: {} } };
  const taught = user.memberships.filter(({ role }) => role === "instructor");
  return {
    id,
    name: user.name,
    email: realEmailOf(user.email) ?? null,
    login: realEmailOf(user.email) ? user.login : signInNameOf(user.email),
    role: user.role,
    hasPassword,
    revision: revisionOfUser(user),
    mayEdit: {
      name: isInCharge || (id === actor.id && !isGraded),
      // Classes and problems are granted by address, and a password is reset through it.
      addresses: isAdmin || (isInCharge && (await db.user.count({ where: unclaimed })) > 0),
    },
    duties: isAdmin
      ? { classes: taught.map((seat) => seat.class.name), problemCount: user._count.ownProblems }
      : undefined,
  };
}

export function revisionOfUser({ name, email, login, role }: User): string {
  return revisionOf([name, email, login, role]);
}

function knownTo({ id, role }: Actor): Prisma.UserWhereInput {
  if (role === "admin") return {};
  if (role === "learner") return { id };
  const taught = { class: { members: { some: { userId: id, role: "instructor" } } } } as const;
  return { OR: [{ id }, { memberships: { some: taught } }] };
}
