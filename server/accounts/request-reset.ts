import { setTimeout as sleep } from "node:timers/promises";
import { canMail, queueMail } from "../mail/outbox.ts";
import type { Caller } from "../platform/site/site.ts";
import { findByAddress } from "./find-user.ts";
import { NEVER_USED } from "./in-charge.ts";
import { hasEnoughMail } from "./mailed-links.ts";
import { passwordsAllowed } from "./policy.ts";

/** Time enough to store the mail. */
const ANSWER_AFTER_MS = 200;

/**
 * Says only whether this site sends mail. Nothing of the account changes until the link is used.
 * The limit goes by what was typed, so that it too tells nothing, and touches nobody else.
 */
export async function requestReset(caller: Caller, address: string): Promise<{ status: boolean }> {
  const { settings, limits, log } = caller.site;
  if (!settings.mail) return { status: false };
  await limits.spend("resets", address);
  const pause = sleep(ANSWER_AFTER_MS);
  // Not awaited: its time, or its failure, would tell that there is an account.
  queueReset(caller, address).catch((error: unknown) => {
    log.error({ err: error }, "A password reset could not be stored");
  });
  await pause;
  return { status: true };
}

async function queueReset({ site, locale }: Caller, address: string): Promise<void> {
  const user = await findByAddress(site.db, address);
  if (!user || !canMail(site, user) || !(await passwordsAllowed(site.db, user.role))) return;
  await site.db.$transaction(async (tx) => {
    // Its role was raised after an instructor had chosen its address, so it waits for an admin's link.
    const withdrawn = { userId: user.id, withdrawnAt: { not: null }, user: NEVER_USED };
    if (await tx.signInLink.count({ where: withdrawn })) return;
    if (await hasEnoughMail(tx, user.id, "reset")) return;
    await queueMail(site, tx, [{ kind: "reset", userId: user.id, locale }]);
  });
}
