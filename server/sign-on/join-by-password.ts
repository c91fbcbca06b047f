import { Refusal } from "#core/messages/refusal.ts";
import { openSessionIfRight, type SessionChange } from "../accounts/sessions.ts";
import type { Caller } from "../platform/site/site.ts";
import { joinIdentity } from "./accounts.ts";
import { requireBrowser, unseal } from "./flow.ts";

/** The password proves the account also where passwords are off, or its owner could never join. */
export async function joinByPassword(
  { site }: Caller,
  { token, password }: { token: string; password: string },
  request: Headers,
): Promise<SessionChange> {
  const step = await unseal(site, "join", token);
  requireBrowser(site, request, step);
  const { identity } = step;
  const wrong = new Refusal("forbidden", { key: "errors.wrongPassword" }, { field: "password" });
  const credentials = { email: identity.email, password };
  const change = await openSessionIfRight(site, credentials, request, wrong);
  await site.db.$transaction((tx) => joinIdentity(tx, change.response.user.id, identity));
  return change;
}
