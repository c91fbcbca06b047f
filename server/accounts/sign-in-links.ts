import type { SignInLink } from "#core/api/accounts.ts";
import type { User } from "#prisma/generated/client.ts";
import { HAS_ADDRESS, queueMail, type NewMail } from "../mail/outbox.ts";
import type { Transaction } from "../platform/database/database.ts";
import { DAY_MS } from "../platform/process/durations.ts";
import { ROWS_A_WRITE, slicesOf } from "../platform/process/slices.ts";
import type { Caller } from "../platform/site/site.ts";
import { requireActor } from "./access.ts";
import { NEVER_USED } from "./in-charge.ts";
import { OPENS_ACCOUNT } from "./mailed-links.ts";
import { passwordsAllowed } from "./policy.ts";
import { digestOf, newToken } from "./secret-token.ts";

export const LIFETIME_DAYS = 14;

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
  await endMailedLinks(tx, userId);
}

async function endMailedLinks(tx: Transaction, userId: string): Promise<void> {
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
    if (isAdmins) return;
    await tx.signInLink.updateMany({ where: { userId: user.id }, data });
    // They may have chosen its address too.
    await endMailedLinks(tx, user.id);
  } else if (user.role === "admin") {
    const beyondInstructors = {
      OR: [{ role: { not: "learner" as const } }, { accounts: { some: {} } }],
    };
    await tx.signInLink.updateMany({ where: { issuerId: user.id, user: beyondInstructors }, data });
  }
}
