/** Which account an identity is. An address alone joins it to none that someone has used. */
import { randomUUID } from "node:crypto";
import { MAX_NAME_LENGTH } from "#core/accounts/limits.ts";
import { Refusal } from "#core/messages/refusal.ts";
import type { Prisma } from "#prisma/generated/client.ts";
import { findByAddress } from "../accounts/find-user.ts";
import { endLinks } from "../accounts/sign-in-links.ts";
import type { Transaction } from "../platform/database/database.ts";
import type { Identity } from "./redeem-code.ts";

/** Made by a roster or an invitation, with no way into it yet but a sign-in link. */
const CLAIMABLE: Prisma.UserWhereInput = {
  role: { not: "admin" },
  accounts: { none: {} },
  ltiIdentities: { none: {} },
  submissions: { none: {} },
  // Its role was raised after an instructor had chosen its address.
  NOT: { signInLink: { withdrawnAt: { not: null } } },
};

export function requireAllowedDomain({ email, isVerified }: Identity, domains: string[]): void {
  if (domains.length === 0) return;
  if (!email) throw new Refusal("forbidden", { key: "errors.signOnNoEmail" });
  const params = { email, domains: domains.join(", ") };
  if (!isVerified) throw new Refusal("forbidden", { key: "errors.signOnUnverified", params });
  if (domains.some((domain) => email.endsWith(`@${domain}`))) return;
  throw new Refusal("forbidden", { key: "errors.signOnOtherDomain", params });
}

/** The one that it is joined to, else one that it may claim, else a new one for whoever is welcome. */
export async function accountFor(
  tx: Transaction,
  identity: Identity,
  isWelcome: boolean,
): Promise<{ id: string } | { takenEmail: string }> {
  const joinedId = await ownerOf(tx, identity);
  if (joinedId) return { id: joinedId };
  const { email, isVerified } = identity;
  if (!email) throw new Refusal("forbidden", { key: "errors.signOnNoEmail" });

  const holder = await findByAddress(tx, email);
  const id = holder?.id ?? randomUUID();
  if (holder) {
    const mayClaim = isVerified && (await tx.user.count({ where: { id, ...CLAIMABLE } })) > 0;
    if (!mayClaim) return { takenEmail: email };
    // Whoever made the account may hold its link.
    await endLinks(tx, id);
  } else if (isWelcome) {
    const name = identity.name ?? email.replace(/@.*/, "").slice(0, MAX_NAME_LENGTH);
    await tx.user.create({ data: { id, name, email } });
  } else throw new Refusal("forbidden", { key: "errors.signOnNoAccount", params: { email } });
  await joinIdentity(tx, id, identity);
  return { id };
}

/** The caller has proof that one person holds both. It replaces the account's earlier identity. */
export async function joinIdentity(
  tx: Transaction,
  userId: string,
  identity: Identity,
): Promise<void> {
  const { issuer: providerId, subject: accountId, email, isVerified } = identity;
  if (((await ownerOf(tx, identity)) ?? userId) !== userId) {
    throw new Refusal("conflict", { key: "errors.signOnJoinedElsewhere" });
  }
  await tx.account.deleteMany({ where: { userId, providerId } });
  await tx.account.create({ data: { id: randomUUID(), userId, providerId, accountId } });
  if (!email || !isVerified) return;
  await tx.user.updateMany({ where: { id: userId, email }, data: { emailVerified: true } });
}

async function ownerOf(
  tx: Transaction,
  { issuer, subject }: Identity,
): Promise<string | undefined> {
  const where = { providerId: issuer, accountId: subject };
  return (await tx.account.findFirst({ where, select: { userId: true } }))?.userId;
}
