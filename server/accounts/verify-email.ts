import { Refusal } from "#core/messages/refusal.ts";
import { canMail, queueMail } from "../mail/outbox.ts";
import type { Caller } from "../platform/site/site.ts";
import { requireActor } from "./access.ts";
import { findUser } from "./find-user.ts";
import { hasEnoughMail } from "./mailed-links.ts";
import { digestOf } from "./secret-token.ts";

export async function sendVerification(caller: Caller): Promise<void> {
  const { site, locale } = caller;
  const userId = requireActor(caller).id;
  await site.db.$transaction(async (tx) => {
    const user = await findUser(tx, userId);
    if (!canMail(site, user)) throw new Refusal("conflict", { key: "errors.cannotMail" });
    if (user.emailVerified) return;
    if (await hasEnoughMail(tx, userId, "verification")) {
      throw new Refusal("too_many", { key: "errors.mailedAlready" });
    }
    await queueMail(site, tx, [{ kind: "verification", userId, locale }]);
  });
}

/** Takes the account's session too, or a stranger's click would vouch for whoever typed their address. */
export async function verifyEmail(caller: Caller, token: string): Promise<void> {
  const userId = requireActor(caller).id;
  await caller.site.db.$transaction(async (tx) => {
    const link = await tx.mailedLink.findFirst({
      where: { digest: digestOf(token), kind: "verification", expiresAt: { gt: new Date() } },
    });
    if (link && link.userId !== userId) {
      throw new Refusal("forbidden", { key: "errors.verificationNotYours" });
    }
    if ((await findUser(tx, userId)).emailVerified) return;
    if (!link) throw new Refusal("forbidden", { key: "errors.verificationSpent" });
    const mailedLinks = { deleteMany: { kind: "verification" } } as const;
    await tx.user.update({ where: { id: userId }, data: { emailVerified: true, mailedLinks } });
  });
}
