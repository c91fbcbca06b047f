import { signInNameOf } from "#core/accounts/login.ts";
import { formatMessage } from "#core/messages/format.ts";
import type { Message } from "#core/messages/message.ts";
import { isRefusal, Refusal } from "#core/messages/refusal.ts";
import type { User } from "#prisma/generated/client.ts";
import type { Transaction } from "../platform/database/database.ts";
import type { Caller } from "../platform/site/site.ts";
import { passwordAccount } from "./create-user.ts";
import { rememberLocale } from "./mail-preferences.ts";
import { OPENS_ACCOUNT } from "./mailed-links.ts";
import { passwordsAllowed, requirePasswords } from "./policy.ts";
import { digestOf } from "./secret-token.ts";
import { openSession, type SessionChange } from "./sessions.ts";
import { endLinks, LIFETIME_DAYS } from "./sign-in-links.ts";

/** Whose link it is, or why it doesn't work. Looking doesn't spend it, as chat programs open links. */
export async function inspectLink(
  { site, locale }: Caller,
  token: string,
): Promise<{ signInName: string; takesPassword: boolean } | { fault: string }> {
  try {
    const { email, role } = await holderOf(site.db, digestOf(token));
    const takesPassword = await passwordsAllowed(site.db, role);
    return { signInName: signInNameOf(email), takesPassword };
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return { fault: formatMessage(error.reason, locale) };
  }
}

/** Sets the password and signs in. */
export async function spendSignInLink(
  { site, locale }: Caller,
  { token, password }: { token: string; password: string },
  request = new Headers(),
): Promise<SessionChange> {
  const digest = digestOf(token);
  // A dead link costs no hash.
  await requirePasswords(site.db, (await holderOf(site.db, digest)).role);
  return site.auth.passwords.setting(password, async (hash) => {
    const email = await site.db.$transaction(async (tx) => {
      const { id, email } = await spendLink(tx, digest, { mayKeepSignOn: true });
      await rememberLocale(tx, id, locale);
      await tx.account.create({ data: { ...passwordAccount(id, hash), userId: id } });
      return email;
    });
    return openSession(site, { email, password }, request);
  });
}

/** Whoever could sign in to the account before no longer can, and loses their sessions and tokens. */
export async function spendLink(
  tx: Transaction,
  digest: string,
  { mayKeepSignOn = false } = {},
): Promise<User> {
  const { id, isMailed, emailVerified } = await holderOf(tx, digest);
  // Until an address is proved, whoever signed up with it may be another person than its reader.
  const isOwner = mayKeepSignOn && isMailed && emailVerified;
  await endLinks(tx, id);
  return tx.user.update({
    where: { id },
    data: {
      emailVerified: isMailed || emailVerified,
      sessions: { deleteMany: {} },
      tokens: { deleteMany: {} },
      accounts: { deleteMany: isOwner ? { providerId: "credential" } : {} },
    },
  });
}

async function holderOf(db: Transaction, digest: string): Promise<User & { isMailed: boolean }> {
  const link = await db.mailedLink.findFirst({
    where: { digest, ...OPENS_ACCOUNT },
    include: { user: true },
  });
  if (!link) return { ...(await holderByHand(db, digest)), isMailed: false };
  if (link.kind === "reset") await requirePasswords(db, link.user.role);
  if (link.expiresAt <= new Date()) throw deadLink({ key: "errors.mailedLinkExpired" });
  return { ...link.user, isMailed: true };
}

async function holderByHand(db: Transaction, digest: string): Promise<User> {
  const link = await db.signInLink.findUnique({
    where: { digest },
    include: { user: true },
  });
  if (!link) throw deadLink({ key: "errors.linkUnknown" });
  if (link.withdrawnAt) throw deadLink({ key: "errors.linkWithdrawn" });
  if (link.expiresAt > new Date()) return link.user;
  const issuer = await db.user.findFirst({
    where: { id: link.issuerId ?? "", role: { not: "learner" } },
  });
  const params = { days: LIFETIME_DAYS, whom: issuer?.name ?? { key: "errors.yourInstructor" } };
  throw deadLink({ key: "errors.linkExpired", params });
}

/** Programs know every dead link by one code. */
function deadLink(cause: Message): Refusal {
  return new Refusal("forbidden", { key: "errors.linkSpent", params: { cause } });
}
