import type { Actor } from "#core/accounts/account.ts";
import type { Prisma } from "#prisma/generated/client.ts";

/** Nobody has signed in to these, by a password, single sign-on or an LMS. */
export const NEVER_USED = {
  accounts: { none: {} },
  ltiIdentities: { none: { launchedAt: { not: null } } },
} satisfies Prisma.UserWhereInput;

/**
 * The accounts that the actor may correct. An instructor can add anyone to a class, so being in it
 * is not enough: the account must be a learner's, and in no other instructor's class.
 */
export function inChargeOf(actor: Actor): Prisma.UserWhereInput {
  if (actor.role === "admin") return {};
  if (actor.role === "learner") return { id: { in: [] } };
  const taught = {
    class: { members: { some: { userId: actor.id, role: "instructor" } } },
  } as const;
  return { role: "learner", memberships: { some: taught, every: taught } };
}
