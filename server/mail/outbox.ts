import { realEmailOf } from "#core/accounts/login.ts";
import type { Prisma } from "#prisma/generated/client.ts";
import type { Transaction } from "../platform/database/database.ts";
import { ROWS_A_WRITE, slicesOf } from "../platform/process/slices.ts";
import type { Site } from "../platform/site/site.ts";
import { addSerialTask, hastenTask, type Task } from "../platform/tasks/task.ts";

/** One task sends all mail, so that an outage costs one try and not one for each mail. */
const DELIVERY: Task = { type: "mail", subject: "outbox", priority: "background", owner: "mail" };

/** An account that has only a login has an address that can't exist. */
export const HAS_ADDRESS = { NOT: { email: { endsWith: "login.invalid" } } };

export type NewMail = Omit<Prisma.MailCreateManyInput, "id" | "dueAt">;

export function canMail({ settings }: Site, { email }: { email: string }): boolean {
  return settings.mail !== undefined && realEmailOf(email) !== undefined;
}

/** Once the transaction commits, these are sent whatever befalls this process. */
export async function queueMail(site: Site, tx: Transaction, mails: NewMail[]): Promise<void> {
  if (mails.length === 0) return;
  const dueAt = new Date();
  for await (const some of slicesOf(mails, ROWS_A_WRITE)) {
    await tx.mail.createMany({ data: some.map((mail) => ({ ...mail, dueAt })) });
  }
  await wakeDelivery(site, tx, { isAwaited: mails.some(({ kind }) => kind === "reset") });
}

/** When a person waits for the mail, any back-off ends. */
export async function wakeDelivery(
  site: Site,
  tx: Transaction,
  { isAwaited = false } = {},
): Promise<void> {
  if (!site.settings.mail) return;
  // Its claim is a write, and so waits for this transaction to end.
  site.tasks.start(await (isAwaited ? hastenTask : addSerialTask)(tx, DELIVERY));
}
