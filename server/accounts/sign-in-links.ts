import type { Actor } from "#core/accounts/account.ts";
import { signInNameOf } from "#core/accounts/login.ts";
import type { SignInLink } from "#core/api/accounts.ts";
import { formatMessage } from "#core/messages/format.ts";
import type { Message } from "#core/messages/message.ts";
import { isRefusal, Refusal } from "#core/messages/refusal.ts";
import type { User } from "#prisma/generated/client.ts";
import type { Transaction } from "../platform/database/database.ts";
import { ROWS_A_WRITE, slicesOf } from "../platform/process/slices.ts";
import type { Caller } from "../platform/site/site.ts";
import { passwordAccount } from "./create-user.ts";
import { passwordsAllowed, requirePasswords } from "./policy.ts";
import { digestOf, newToken } from "./secret-token.ts";
import { openSession, type SessionChange } from "./sessions.ts";

const LIFETIME_DAYS = 14;
const DAY_MS = 24 * 60 * 60 * 1000;

/** Whoever holds a link becomes that user, so the caller must have authorized this. */
export async function issueSignInLink(
  tx: Transaction,
  issuer: Actor,
  userId: string,
): Promise<SignInLink> {
  return (await issueSignInLinks(tx, issuer, [userId])).get(userId) as SignInLink;
}

/** By user. Their earlier links stop working. */
export async function issueSignInLinks(
  tx: Transaction,
  issuer: Actor,
  userIds: string[],
): Promise<Map<string, SignInLink>> {
  const expiresAt = new Date(Date.now() + LIFETIME_DAYS * DAY_MS);
  const links = new Map<string, SignInLink>();
  for await (const some of slicesOf(userIds, ROWS_A_WRITE)) {
    const data = some.map((userId) => {
      const token = newToken();
      links.set(userId, { path: `/welcome?token=${token}`, expiresAt: expiresAt.toISOString() });
      return { userId, digest: digestOf(token), expiresAt, issuerId: issuer.id };
    });
    await tx.signInLink.deleteMany({ where: { userId: { in: some } } });
    await tx.signInLink.createMany({ data });
  }
  return links;
}

/** For a user whose role is changing. Whoever made a link may hold it, and must gain no power by it. */
export async function withdrawLinks(tx: Transaction, user: User): Promise<void> {
  const data = { withdrawnAt: new Date() };
  if (user.role === "learner") {
    const link = await tx.signInLink.findUnique({ where: { userId: user.id } });
    const isAdmins = await tx.user.count({ where: { id: link?.issuerId ?? "", role: "admin" } });
    if (!isAdmins) await tx.signInLink.updateMany({ where: { userId: user.id }, data });
  } else if (user.role === "admin") {
    const beyondInstructors = {
      OR: [{ role: { not: "learner" as const } }, { accounts: { some: {} } }],
    };
    await tx.signInLink.updateMany({ where: { issuerId: user.id, user: beyondInstructors }, data });
  }
}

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
  { site }: Caller,
  { token, password }: { token: string; password: string },
  request = new Headers(),
): Promise<SessionChange> {
  const digest = digestOf(token);
  // A dead link costs no hash.
  await requirePasswords(site.db, (await holderOf(site.db, digest)).role);
  return site.auth.passwords.setting(password, async (hash) => {
    const email = await site.db.$transaction(async (tx) => {
      const { id, email } = await spendLink(tx, digest);
      await tx.account.create({ data: { ...passwordAccount(id, hash), userId: id } });
      return email;
    });
    return openSession(site, { email, password }, request);
  });
}

/** Whoever could sign in to the account before no longer can, and loses their sessions and tokens. */
export async function spendLink(tx: Transaction, digest: string): Promise<User> {
  const { id } = await holderOf(tx, digest);
  return tx.user.update({
    where: { id },
    data: {
      signInLink: { delete: true },
      sessions: { deleteMany: {} },
      tokens: { deleteMany: {} },
      accounts: { deleteMany: {} },
    },
  });
}

async function holderOf(db: Transaction, digest: string): Promise<User> {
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
