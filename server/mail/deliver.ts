import { realEmailOf } from "#core/accounts/login.ts";
import { isLocale } from "#core/locales.ts";
import { Refusal } from "#core/messages/refusal.ts";
import { MailKind, type Mail, type Prisma, type User } from "#prisma/generated/client.ts";
import type { Transaction } from "../platform/database/database.ts";
import { DAY_MS } from "../platform/process/durations.ts";
import { isOutage } from "../platform/process/outage.ts";
import type { MailSettings } from "../platform/process/settings.ts";
import type { Site } from "../platform/site/site.ts";
import { backOffMs } from "../platform/tasks/back-off.ts";
import type { TaskOutcome } from "../platform/tasks/task.ts";
import { renderLetter, type Letter } from "./letter.ts";
import { CONNECTIONS, openSmtp, type Fault, type Smtp } from "./smtp.ts";

/** After so many, the outbox is read again, and a reset goes ahead of the rest. */
const PEOPLE_A_STEP = 30;
const MAX_MAILS_A_LETTER = 50;
/** As long as mail servers try one another. An outage of our own server has no such end. */
const DEFERRED_DAYS = 5;
const REFUSED_DAYS = 30;

/** Makes one letter of a person's waiting mail of a kind, or none if there is no more cause for it. */
export type Writer = (
  tx: Transaction,
  reader: User,
  mails: Mail[],
) => Promise<(Letter & { linkDigest?: string }) | undefined>;

interface Delivery {
  site: Site;
  settings: MailSettings;
  smtp: Smtp;
  write: Writer;
}

/** The task's handler. It throws if the server takes no mail, and is then tried again for ever. */
export async function deliverMail(
  site: Site,
  writers: Record<MailKind, Writer>,
): Promise<TaskOutcome> {
  const settings = site.settings.mail;
  if (!settings) {
    await site.db.mail.deleteMany();
    return "done";
  }
  for (const kind of Object.values(MailKind)) {
    const where = dueOf(kind);
    const first = await site.db.mail.findMany({
      where,
      orderBy: { dueAt: "asc" },
      take: PEOPLE_A_STEP,
      select: { userId: true },
    });
    if (first.length === 0) continue;
    using smtp = await openSmtp(settings);
    const readers = new Set(first.map(({ userId }) => userId));
    await sendAll({ site, settings, smtp, write: writers[kind] }, where, readers);
    return () => deliverMail(site, writers);
  }
  return tidyUp(site);
}

/** A rejudge is applied in steps, and its notices wait for the last. */
function dueOf(kind: MailKind): Prisma.MailWhereInput {
  const applying = { problem: { rejudges: { some: { status: "applying" } } } } as const;
  const round = kind === "grade" ? { problems: { none: applying } } : undefined;
  return { kind, dueAt: { lte: new Date() }, round };
}

async function sendAll(
  delivery: Delivery,
  where: Prisma.MailWhereInput,
  readers: Set<string>,
): Promise<void> {
  async function work(): Promise<void> {
    for (const userId of readers) {
      readers.delete(userId);
      const fault = await sendOne(delivery, { ...where, userId });
      if (fault?.scope !== "server") continue;
      readers.clear();
      throw new Refusal("unavailable", fault.reason);
    }
  }
  const ends = await Promise.allSettled(Array.from({ length: CONNECTIONS }, work));
  const failed = ends.find((end) => end.status === "rejected");
  if (failed) throw failed.reason;
}

async function sendOne(
  { site, settings, smtp, write }: Delivery,
  where: Prisma.MailWhereInput,
): Promise<Fault | undefined> {
  const { db, log } = site;
  const mails = await db.mail.findMany({ where, take: MAX_MAILS_A_LETTER, orderBy: { id: "asc" } });
  const [first] = mails;
  if (!first) return undefined;
  let fault: Fault | undefined;
  try {
    // Read with the making of its link, which must not go to an address that was just replaced.
    const [reader, letter] = await db.$transaction(async (tx) => {
      const user = await tx.user.findUnique({ where: { id: first.userId } });
      return user && realEmailOf(user.email) ? [user, await write(tx, user, mails)] : [];
    });
    if (reader && letter) {
      const locale = [reader.locale, first.locale].map((one) => one ?? undefined).find(isLocale);
      const to = { name: reader.name, address: reader.email };
      fault = await smtp.send(to, renderLetter(letter, locale ?? "en", settings.origin));
      const digest = letter.linkDigest;
      if (fault && digest) await db.mailedLink.deleteMany({ where: { digest } });
    }
  } catch (error) {
    if (isOutage(error)) throw error;
    // One mail that can't be made must not hold up the others.
    log.error({ err: error, kind: first.kind }, "A mail could not be made");
    fault = { scope: "deferred", reason: { key: "errors.internal" } };
  }
  const these = { id: { in: mails.map(({ id }) => id) } };
  await (fault
    ? db.mail.updateMany({ where: these, data: afterFault(first, fault) })
    : db.mail.deleteMany({ where: these }));
  return fault;
}

function afterFault(
  { tries, createdAt }: Mail,
  { scope, reason }: Fault,
): Prisma.MailUpdateManyMutationInput {
  const isOver =
    scope === "refused" || (scope === "deferred" && createdAt < daysAgo(DEFERRED_DAYS));
  const dueAt = isOver ? null : new Date(Date.now() + backOffMs(tries));
  return { dueAt, tries: tries + 1, fault: JSON.stringify(reason) };
}

async function tidyUp({ db }: Site): Promise<TaskOutcome> {
  const createdAt = { lt: daysAgo(REFUSED_DAYS) };
  await db.mail.deleteMany({ where: { dueAt: null, createdAt } });
  // Kept for a while, so that the page can say that a link has expired.
  await db.mailedLink.deleteMany({ where: { expiresAt: { lt: daysAgo(1) } } });
  const next = await db.mail.aggregate({ _min: { dueAt: true } });
  return next._min.dueAt ?? "done";
}

function daysAgo(days: number): Date {
  return new Date(Date.now() - days * DAY_MS);
}
