import type { Credentials, NewAccount } from "#core/accounts/account.ts";
import { isRefusal, Refusal } from "#core/messages/refusal.ts";
import { getPolicy, passwordsAllowed, requirePasswords } from "./policy.ts";
import { queueMail } from "../mail/outbox.ts";
import { checkRoom } from "../platform/database/check-room.ts";
import type { Caller, Site } from "../platform/site/site.ts";
import { refuseTaken } from "./create-user.ts";
import { findByAddress } from "./find-user.ts";
import { slowingGuesses } from "./guesses.ts";
import { isKnownBrowser, knownBrowserCookie } from "./known-browser.ts";
import { rememberLocale } from "./mail-preferences.ts";

/** What better-auth answers, with the headers that set or clear its cookie. */
export interface SessionChange {
  headers: Headers;
  response: unknown;
}

type OpenedSession = SessionChange & { response: { user: { id: string } } };

/** Only an account that is made counts towards the site's limit. */
export async function signUp(
  caller: Caller,
  account: NewAccount,
  request = new Headers(),
): Promise<SessionChange> {
  const { site } = caller;
  await requirePasswords(site.db);
  const { openSignUp } = await getPolicy(caller);
  if (!openSignUp) throw new Refusal("forbidden", { key: "errors.signUpClosed" });
  // First, or past the limit anyone could learn for nothing which addresses are taken.
  await site.limits.requireLeft("signUps");
  // better-auth knows nothing of logins, and one may look like an email.
  await refuseTaken(site.db, account.email);
  try {
    await site.limits.spend("signUps");
    const change = await site.auth.api.signUpEmail({ body: account, returnHeaders: true });
    await greet(caller, change.response.user.id);
    return markingBrowser(site, request, change);
  } catch (error) {
    await site.limits.refund("signUps");
    if (isRefusal(error)) throw error;
    await refuseTaken(site.db, account.email);
    // better-auth hides why a write failed.
    await checkRoom(site.db, site.settings.dataFolder);
    throw error;
  }
}

/** The account is made by now, so a failure here must not refuse it. */
async function greet({ site, locale }: Caller, userId: string): Promise<void> {
  await site.db
    .$transaction(async (tx) => {
      await rememberLocale(tx, userId, locale);
      if (site.settings.mail) await queueMail(site, tx, [{ kind: "verification", userId }]);
    })
    .catch((error: unknown) => site.log.error({ err: error }, "A new account was not greeted"));
}

export async function signIn(
  { site, locale }: Caller,
  credentials: Credentials,
  request = new Headers(),
): Promise<SessionChange> {
  const change = await openSessionByPassword(site, credentials, request);
  await rememberLocale(site.db, change.response.user.id, locale);
  return change;
}

async function openSessionByPassword(
  site: Site,
  credentials: Credentials,
  request: Headers,
): Promise<OpenedSession> {
  if (await passwordsAllowed(site.db)) {
    const wrong = new Refusal("unauthenticated", { key: "errors.wrongCredentials" });
    return openSessionIfRight(site, credentials, request, wrong);
  }
  // The same for an admin's wrong password, so that it tells nobody who the admins are.
  const refusal = new Refusal("unauthenticated", { key: "errors.notAnAdminsPassword" });
  if ((await findByAddress(site.db, credentials.email))?.role !== "admin") throw refusal;
  return openSessionIfRight(site, credentials, request, refusal);
}

/** The browsers that an account has used have an allowance of guesses that no other can spend. */
export async function openSessionIfRight(
  site: Site,
  credentials: Credentials,
  request: Headers,
  wrong: Refusal,
): Promise<OpenedSession> {
  const user = await findByAddress(site.db, credentials.email);
  const { email } = user ?? credentials;
  const who = user && isKnownBrowser(site, request, user.id) ? `known ${email}` : email;
  return slowingGuesses(site, who, wrong, () =>
    openSession(site, { ...credentials, email }, request),
  );
}

/** Counts no guess, so by itself it is only for a password that was just set. */
export async function openSession(
  site: Site,
  body: Credentials,
  request: Headers,
): Promise<OpenedSession> {
  const change = await site.auth.api.signInEmail({ body, returnHeaders: true });
  return markingBrowser(site, request, change);
}

/** Asks for no password, so the caller must have proof that this is the user. */
export async function openVouchedSession(
  site: Site,
  userId: string,
  request: Headers,
): Promise<SessionChange> {
  const change = await site.auth.api.signInVouched({ body: { userId }, returnHeaders: true });
  return markingBrowser(site, request, change);
}

function markingBrowser(site: Site, request: Headers, change: OpenedSession): OpenedSession {
  change.headers.append("set-cookie", knownBrowserCookie(site, request, change.response.user.id));
  return change;
}

export function signOut({ site }: Caller, headers: Headers): Promise<SessionChange> {
  return site.auth.api.signOut({ headers, returnHeaders: true });
}
