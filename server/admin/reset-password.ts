import type { SignInLink } from "#core/api/accounts.ts";
import { requireRole } from "../accounts/access.ts";
import { findUser } from "../accounts/find-user.ts";
import { issueSignInLink } from "../accounts/sign-in-links.ts";
import { recordChange } from "../audit/record.ts";
import type { Caller } from "../platform/site/site.ts";

/** The old password works until the link is used. */
export async function resetPassword(caller: Caller, userId: string): Promise<SignInLink> {
  const admin = requireRole(caller, "admin");
  return caller.site.db.$transaction(async (tx) => {
    const { name } = await findUser(tx, userId);
    await recordChange(tx, admin, { key: "audit.linkIssued", params: { user: name, userId } });
    return issueSignInLink(caller, tx, userId);
  });
}
