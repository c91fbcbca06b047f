import type { MailStatus } from "#core/api/mail.ts";
import { formatMessage } from "#core/messages/format.ts";
import type { Message } from "#core/messages/message.ts";
import { requireRole } from "../accounts/access.ts";
import { wakeDelivery } from "../mail/outbox.ts";
import { serverOf } from "../mail/smtp.ts";
import type { Caller } from "../platform/site/site.ts";

const LISTED = 20;
const WAITING = { dueAt: { not: null } };
const REFUSED = { dueAt: null };

export async function getMailStatus(caller: Caller): Promise<MailStatus> {
  requireRole(caller, "admin");
  const { db, settings } = caller.site;
  const { mail, publicUrl } = settings;
  const causeOf = (fault: string | null): string =>
    fault ? formatMessage(JSON.parse(fault) as Message, caller.locale) : "";
  const delayed = await db.mail.findFirst({
    where: { ...WAITING, fault: { not: null } },
    orderBy: { dueAt: "desc" },
  });
  const refused = await db.mail.findMany({
    where: REFUSED,
    orderBy: { id: "desc" },
    take: LISTED,
    include: { user: { select: { email: true } } },
  });
  return {
    connection: mail
      ? { server: serverOf(mail), from: mail.from, origin: mail.origin, isPublic: !!publicUrl }
      : null,
    waiting: await db.mail.count({ where: WAITING }),
    delay: delayed && causeOf(delayed.fault),
    refusedCount: await db.mail.count({ where: REFUSED }),
    refused: refused.map(({ id, kind, user, createdAt, fault }) => {
      return { id, kind, email: user.email, at: createdAt.toISOString(), cause: causeOf(fault) };
    }),
  };
}

/** All that waits or was refused is tried at once. */
export async function retryMail(caller: Caller): Promise<{ retried: number }> {
  requireRole(caller, "admin");
  return caller.site.db.$transaction(async (tx) => {
    const { count } = await tx.mail.updateMany({ data: { dueAt: new Date(), fault: null } });
    await wakeDelivery(caller.site, tx, { isAwaited: true });
    return { retried: count };
  });
}
