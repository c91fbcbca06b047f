import { Refusal } from "#core/messages/refusal.ts";
import type { Caller } from "../platform/site/site.ts";
import { requireActor } from "./access.ts";
import { limitingGuesses } from "./guesses.ts";
import { requirePasswords } from "./policy.ts";
import type { SessionChange } from "./sessions.ts";
import { endLinks } from "./sign-in-links.ts";

/** Also ends the account's other sessions, and the links that would open it. */
export async function changePassword(
  caller: Caller,
  headers: Headers,
  passwords: { currentPassword: string; newPassword: string },
): Promise<SessionChange> {
  const { site } = caller;
  const { id, role } = requireActor(caller);
  await requirePasswords(site.db, role);
  const body = { ...passwords, revokeOtherSessions: true };
  const wrong = new Refusal(
    "forbidden",
    { key: "errors.wrongPassword" },
    { field: "currentPassword" },
  );
  const change = await limitingGuesses(site, id, wrong, () =>
    site.auth.api.changePassword({ body, headers, returnHeaders: true }),
  );
  await site.db.$transaction((tx) => endLinks(tx, id));
  return change;
}
