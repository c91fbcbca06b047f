/** An LMS shows the registration in a frame, which has no session. A link stands in for the admin. */
import type { SignInLink } from "#core/api/accounts.ts";
import { Refusal } from "#core/messages/refusal.ts";
import { requireRole } from "../../accounts/access.ts";
import { digestOf, newToken } from "../../accounts/secret-token.ts";
import { recordChange } from "../../audit/record.ts";
import { DAY_MS } from "../../platform/process/durations.ts";
import type { Caller } from "../../platform/site/site.ts";
import { requirePublicUrl } from "../public-url.ts";

const LIFETIME_DAYS = 7;

/** The admin's earlier one stops working. */
export async function issueRegistrationLink(caller: Caller): Promise<SignInLink> {
  const admin = requireRole(caller, "admin");
  requirePublicUrl(caller.site);
  const token = newToken();
  const expiresAt = new Date(Date.now() + LIFETIME_DAYS * DAY_MS);
  await caller.site.db.$transaction(async (tx) => {
    const own = { adminId: admin.id };
    await tx.ltiRegistrationLink.deleteMany({ where: own });
    await tx.ltiRegistrationLink.create({ data: { ...own, digest: digestOf(token), expiresAt } });
    await recordChange(tx, admin, { key: "audit.ltiLinkIssued" });
  });
  return { path: `/lti/register?token=${token}`, expiresAt: expiresAt.toISOString() };
}

/** Does the work as the link's admin. If that fails, the link can be used again. */
export async function spendingLink<Result>(
  visitor: Caller,
  token: string,
  work: (admin: Caller) => Promise<Result>,
): Promise<Result> {
  const { db } = visitor.site;
  const { admin, ...link } = await db.$transaction(async (tx) => {
    const where = { digest: digestOf(token) };
    const live = { ...where, expiresAt: { gt: new Date() }, admin: { role: "admin" as const } };
    if ((await tx.ltiRegistrationLink.count({ where: live })) === 0) {
      throw new Refusal("forbidden", {
        key: "errors.ltiLinkDead",
        params: { days: LIFETIME_DAYS },
      });
    }
    return tx.ltiRegistrationLink.delete({ where, include: { admin: true } });
  });
  try {
    return await work({ ...visitor, actor: { id: admin.id, name: admin.name, role: admin.role } });
  } catch (error) {
    await db.ltiRegistrationLink.create({ data: link });
    throw error;
  }
}
