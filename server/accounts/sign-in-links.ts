import { signInNameOf } from "#core/accounts/login.ts";
import type { SignInLink } from "#core/api/accounts.ts";
import { formatMessage } from "#core/messages/format.ts";
import type { Message } from "#core/messages/message.ts";
import { isRefusal, Refusal } from "#core/messages/refusal.ts";
import type { User } from "#prisma/generated/client.ts";
import { HAS_ADDRESS, queueMail, type NewMail } from "../mail/outbox.ts";
import type { Transaction } from "../platform/database/database.ts";
import { ROWS_A_WRITE, slicesOf } from "../platform/process/slices.ts";
import type { Caller } from "../platform/site/site.ts";
import { requireActor } from "./access.ts";
import { passwordAccount } from "./create-user.ts";
import { NEVER_USED } from "./in-charge.ts";
import { rememberLocale } from "./mail-preferences.ts";
import { OPENS_ACCOUNT } from "./mailed-links.ts";
import { passwordsAllowed, requirePasswords } from "./policy.ts";
import { digestOf, newToken } from "./secret-token.ts";
import { openSession, type SessionChange } from "./sessions.ts";

const LIFETIME_DAYS = 14;
const DAY_MS = 24 * 60 * 60 * 1000;

/** Whoever holds a link becomes that user, so the caller must have authorized this. */
export async function issueSignInLink(
  caller: Caller,
  tx: Transaction,
  userId: string,
  classId?: string,
): Promise<SignInLink> {
  return (await issueSignInLinks(caller, tx, [userId], classId)).get(userId) as SignInLink;
}

/** By user. Their earlier links stop working. Those whom mail can reach get a second one that way. */
export async function issueSignInLinks(
  caller: Caller,
  tx: Transaction,
  userIds: string[],
  classId?: string,
): Promise<Map<string, SignInLink>> {
  const issuerId = requireActor(caller).id;
  const expiresAt = new Date(Date.now() + LIFETIME_DAYS * DAY_MS);
  const links = new Map<string, SignInLink>();
  for await (const some of slicesOf(userIds, ROWS_A_WRITE)) {
    const theirs = { userId: { in: some } };
    await tx.signInLink.deleteMany({ where: theirs });
    await tx.mailedLink.deleteMany({ where: { ...theirs, ...OPENS_ACCOUNT } });
    const mailed = await invite(caller, tx, some, classId);
    const data = some.map((userId) => {
      const token = newToken();
      const link = { path: `/welcome?token=${token}`, expiresAt: expiresAt.toISOString() };
      links.set(userId, mailed.has(userId) ? { ...link, isMailed: true } : link);
      return { userId, digest: digestOf(token), expiresAt, issuerId };
    });
    await tx.signInLink.createMany({ data });
  }
  return links;
}

/** Ends the links that open the account, whether given by hand, mailed or still to be mailed. */
export async function endLinks(tx: Transaction, userId: string): Promise<void> {
  await tx.signInLink.deleteMany({ where: { userId } });
  await tx.mailedLink.deleteMany({ where: { userId, ...OPENS_ACCOUNT } });
  await tx.mail.deleteMany({ where: { userId, ...OPENS_ACCOUNT } });
}

/** Gives those to whom a mail will go. */
async function invite(
  { site, locale }: Caller,
  tx: Transaction,
  userIds: string[],
  classId: string | undefined,
): Promise<Set<string>> {
  if (!site.settings.mail) return new Set();
  await tx.mail.deleteMany({ where: { userId: { in: userIds }, ...OPENS_ACCOUNT } });
  const where = { id: { in: userIds }, ...HAS_ADDRESS };
  const fresh = await tx.user.findMany({
    where: { ...where, ...NEVER_USED },
    select: { id: true },
  });
  const role = (await passwordsAllowed(tx)) ? undefined : "admin";
  const used = await tx.user.findMany({
    where: { AND: [where, { role, NOT: NEVER_USED }] },
    select: { id: true },
  });
  const mails = [
    ...fresh.map(({ id }): NewMail => ({ kind: "invitation", userId: id, classId, locale })),
    ...used.map(({ id }): NewMail => ({ kind: "reset", userId: id, locale })),
  ];
  await queueMail(site, tx, mails);
  return new Set(mails.map(({ userId }) => userId));
}

/** For a user whose role is changing. Whoever made a link may hold it, and must gain no power by it. */
export async function withdrawLinks(tx: Transaction, user: User): Promise<void> {
  const data = { withdrawnAt: new Date() };
  if (user.role === "learner") {
    const link = await tx.signInLink.findUnique({ where: { userId: user.id } });
    const isAdmins = await tx.user.count({ where: { id: link?.issuerId ?? "", role: "admin" } });
    if (!link || isAdmins) return;
    await tx.signInLink.updateMany({ where: { userId: user.id }, data });
    // They may have chosen its address too.
    await tx.mailedLink.deleteMany({ where: { userId: user.id, ...OPENS_ACCOUNT } });
    await tx.mail.deleteMany({ where: { userId: user.id, ...OPENS_ACCOUNT } });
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
