import type { Actor } from "#core/accounts/account.ts";
import { signInNameOf } from "#core/accounts/login.ts";
import type { SignInLink } from "#core/api/accounts.ts";
import type { MemberLink } from "#core/api/classes.ts";
import { Refusal } from "#core/messages/refusal.ts";
import type { Prisma } from "#prisma/generated/client.ts";
import { requireActor } from "../accounts/access.ts";
import { inChargeOf, NEVER_USED } from "../accounts/in-charge.ts";
import { passwordsAllowed } from "../accounts/policy.ts";
import { issueSignInLink, issueSignInLinks } from "../accounts/sign-in-links.ts";
import { recordChange } from "../audit/record.ts";
import { canMail } from "../mail/outbox.ts";
import type { Caller } from "../platform/site/site.ts";
import { requireMember, unarchived } from "./access.ts";

/** For a learner who lost theirs, or who forgot their password and can get no reset by mail. */
export async function reissueLink(
  caller: Caller,
  classId: string,
  userId: string,
): Promise<SignInLink> {
  const actor = requireActor(caller);
  unarchived(await requireMember(caller, classId, "instructor"));
  return caller.site.db.$transaction(async (tx) => {
    const unused = await tx.user.findFirst({
      where: { id: userId, ...openableBy(actor, classId) },
    });
    const user =
      unused ??
      (await tx.user.findFirst({ where: { id: userId, ...resettableBy(actor, classId) } }));
    if (!user) throw new Refusal("forbidden", { key: "errors.askAdminForLink" });
    if (!unused && canMail(caller.site, user) && (await passwordsAllowed(tx))) {
      throw new Refusal("forbidden", { key: "errors.resetByMail" });
    }
    const params = { user: user.name, userId };
    await recordChange(tx, actor, { key: "audit.linkIssued", params });
    return issueSignInLink(caller, tx, userId, classId);
  });
}

/** For an instructor who lost them all. Those whose link only an admin can make are listed without. */
export async function reissueLinks(caller: Caller, classId: string): Promise<MemberLink[]> {
  const actor = requireActor(caller);
  const { name } = unarchived(await requireMember(caller, classId, "instructor"));
  const collator = new Intl.Collator(caller.locale);
  return caller.site.db.$transaction(async (tx) => {
    const openable = await tx.user.findMany({
      where: openableBy(actor, classId),
      select: { id: true },
    });
    const links = await issueSignInLinks(
      caller,
      tx,
      openable.map(({ id }) => id),
      classId,
    );
    const params = { count: links.size, class: name };
    if (links.size > 0) await recordChange(tx, actor, { key: "audit.linksIssued", params });
    const waiting = await tx.user.findMany({
      where: neverSignedIn(classId),
      select: { id: true, name: true, email: true },
    });
    return waiting
      .map(({ id, name, email }) => ({
        name,
        signInName: signInNameOf(email),
        link: links.get(id),
      }))
      .sort((a, b) => collator.compare(a.name, b.name));
  });
}

function neverSignedIn(classId: string): Prisma.UserWhereInput {
  return { role: "learner", ...NEVER_USED, memberships: { some: { classId } } };
}

/** A link opens the account, so it is only for one that was never used, and is in the actor's charge. */
function openableBy(actor: Actor, classId: string): Prisma.UserWhereInput {
  return { AND: [neverSignedIn(classId), inChargeOf(actor)] };
}

/**
 * An instructor can add anyone to a class, so an account that is in use must have come by its
 * owner's act or been made there. One that signs in elsewhere has no need of a link.
 */
function resettableBy(actor: Actor, classId: string): Prisma.UserWhereInput {
  const own = {
    role: "learner",
    memberships: { some: { classId, isConfirmed: true } },
    accounts: { every: { providerId: "credential" } },
    ltiIdentities: NEVER_USED.ltiIdentities,
  } as const;
  return { AND: [own, inChargeOf(actor)] };
}
