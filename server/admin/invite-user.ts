import { randomUUID } from "node:crypto";
import type { Role } from "#core/accounts/account.ts";
import type { SignInLink } from "#core/api/accounts.ts";
import { requireRole } from "../accounts/access.ts";
import { refuseTaken } from "../accounts/create-user.ts";
import { issueSignInLink } from "../accounts/sign-in-links.ts";
import { recordChange } from "../audit/record.ts";
import type { Caller } from "../platform/site/site.ts";

/** Makes an account with no password, and the link with which its owner chooses one. */
export async function inviteUser(
  caller: Caller,
  user: { name: string; email: string; role: Role },
): Promise<SignInLink> {
  const admin = requireRole(caller, "admin");
  return caller.site.db.$transaction(async (tx) => {
    await refuseTaken(tx, user.email);
    const { id } = await tx.user.create({ data: { id: randomUUID(), ...user } });
    const params = { user: user.name, userId: id, role: { key: `audit.${user.role}` } };
    await recordChange(tx, admin, { key: "audit.userInvited", params });
    return issueSignInLink(caller, tx, id);
  });
}
