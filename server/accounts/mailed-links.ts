/** The mails that carry a link. Its token is made as the mail is sent, and only its digest is kept. */
import type { Message } from "#core/messages/message.ts";
import type { Mail, MailKind, User } from "#prisma/generated/client.ts";
import type { Writer } from "../mail/deliver.ts";
import type { Transaction } from "../platform/database/database.ts";
import { HOUR_MS } from "../platform/process/durations.ts";
import { passwordsAllowed } from "./policy.ts";
import { digestOf, newToken } from "./secret-token.ts";

const LIFETIME_HOURS = { reset: 1, verification: 24, invitation: 14 * 24 };
/** Past these, no more is sent: the inbox already holds a link that works. */
const MAX_LIVE_LINKS = 3;

type LinkKind = keyof typeof LIFETIME_HOURS;

/** Those that let their holder choose a password. */
export const OPENS_ACCOUNT = { kind: { in: ["reset", "invitation"] satisfies MailKind[] } };

/** Whether another mail of this kind would only fill the inbox, or be refused like the last. */
export async function hasEnoughMail(
  tx: Transaction,
  userId: string,
  kind: LinkKind,
): Promise<boolean> {
  const recent = { createdAt: { gt: new Date(Date.now() - HOUR_MS) } };
  const unsent = await tx.mail.count({
    where: { userId, kind, OR: [{ dueAt: { not: null } }, recent] },
  });
  const live = await tx.mailedLink.count({
    where: { userId, kind, expiresAt: { gt: new Date() } },
  });
  return unsent > 0 || live >= MAX_LIVE_LINKS;
}

export const writeReset: Writer = async (tx, reader) => {
  if (!(await passwordsAllowed(tx, reader.role))) return undefined;
  const { token, linkDigest } = await storeLink(tx, reader, "reset");
  return {
    subject: { key: "mail.resetSubject" },
    lead: { key: "mail.resetLead", params: { email: reader.email } },
    links: [{ label: { key: "mail.resetAction" }, path: `/welcome?token=${token}` }],
    footnote: { key: "mail.resetNote" },
    linkDigest,
  };
};

/** Anyone can sign up with any address, so its text holds nothing else that they typed. */
export const writeVerification: Writer = async (tx, reader) => {
  if (reader.emailVerified) return undefined;
  const { token, linkDigest } = await storeLink(tx, reader, "verification");
  return {
    subject: { key: "mail.verifySubject" },
    lead: { key: "mail.verifyLead", params: { email: reader.email } },
    links: [{ label: { key: "mail.verifyAction" }, path: `/verify-email?token=${token}` }],
    footnote: { key: "mail.verifyNote" },
    linkDigest,
  };
};

export const writeInvitation: Writer = async (tx, reader, mails) => {
  const { token, linkDigest } = await storeLink(tx, reader, "invitation");
  return {
    ...(await invitationOf(tx, reader, mails)),
    links: [{ label: { key: "mail.inviteAction" }, path: `/welcome?token=${token}` }],
    footnote: { key: "mail.inviteNote", params: { days: LIFETIME_HOURS.invitation / 24 } },
    linkDigest,
  };
};

async function invitationOf(
  tx: Transaction,
  { name, email }: User,
  mails: Mail[],
): Promise<{ subject: Message; lead: Message }> {
  const found = await tx.class.findUnique({ where: { id: mails.at(-1)?.classId ?? "" } });
  const params = { name, email, class: found?.name ?? "" };
  return {
    subject: { key: found ? "mail.classInviteSubject" : "mail.inviteSubject", params },
    lead: { key: found ? "mail.classInviteLead" : "mail.inviteLead", params },
  };
}

async function storeLink(
  tx: Transaction,
  { id: userId }: User,
  kind: LinkKind,
): Promise<{ token: string; linkDigest: string }> {
  const token = newToken();
  const digest = digestOf(token);
  const expiresAt = new Date(Date.now() + LIFETIME_HOURS[kind] * HOUR_MS);
  await tx.mailedLink.create({ data: { digest, kind, userId, expiresAt } });
  return { token, linkDigest: digest };
}
