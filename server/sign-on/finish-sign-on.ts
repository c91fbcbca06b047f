import { isRefusal, Refusal } from "#core/messages/refusal.ts";
import { getPolicy } from "../accounts/policy.ts";
import { rememberLocale } from "../accounts/mail-preferences.ts";
import { openVouchedSession } from "../accounts/sessions.ts";
import { spendLink } from "../accounts/spend-link.ts";
import type { Caller } from "../platform/site/site.ts";
import { accountFor, joinIdentity, requireAllowedDomain } from "./accounts.ts";
import { discover } from "./discovery.ts";
import { requireBrowser, seal, unseal, type Steps } from "./flow.ts";
import { domainsOf, requireProvider } from "./provider.ts";
import { redeemCode } from "./redeem-code.ts";

/** The query with which the provider sends the browser back. */
interface Callback {
  state?: string | undefined;
  code?: string | undefined;
  error?: string | undefined;
}

interface Redirect {
  location: string;
  cookies?: string[];
}

/** A person is looking, so a refusal leads to a page that tells it. */
export async function finishSignOn(
  caller: Caller,
  callback: Callback,
  request: Headers,
): Promise<Redirect> {
  const { site } = caller;
  let next = "/";
  try {
    const state = await unseal(site, "state", callback.state ?? "");
    next = state.next;
    requireBrowser(site, request, state);
    return await signOn(caller, callback, state, request);
  } catch (error) {
    if (!isRefusal(error)) throw error;
    const failure = await seal(site, "failure", { reason: error.reason, next });
    return { location: `/sign-on?failure=${failure}` };
  }
}

async function signOn(
  caller: Caller,
  { code, error }: Callback,
  state: Steps["state"],
  request: Headers,
): Promise<Redirect> {
  const { site, actor } = caller;
  const { userId, linkDigest, browser, next } = state;
  if (!code) {
    const params = { error: /^\w{1,100}$/.exec(error ?? "")?.[0] ?? "invalid_request" };
    throw new Refusal("forbidden", { key: "errors.signOnRefused", params });
  }
  if (userId && userId !== actor?.id) {
    throw new Refusal("unauthenticated", { key: "errors.signOnSessionEnded" });
  }
  const provider = await requireProvider(site);
  const metadata = await discover(provider.issuer);
  const identity = await redeemCode(site, provider, metadata, { ...state, code });
  const domains = domainsOf(provider);
  requireAllowedDomain(identity, domains);

  const isWelcome = domains.length > 0 || (await getPolicy(caller)).openSignUp;
  const account = await site.db.$transaction(async (tx) => {
    const provenId = linkDigest ? (await spendLink(tx, linkDigest)).id : userId;
    if (!provenId) return accountFor(tx, identity, isWelcome);
    await joinIdentity(tx, provenId, identity);
    return { id: provenId };
  });
  if ("takenEmail" in account) {
    const step = { browser, next, identity: { ...identity, email: account.takenEmail } };
    return { location: `/sign-on?join=${await seal(site, "join", step)}` };
  }
  if (userId) return { location: next };
  await rememberLocale(site.db, account.id, caller.locale);
  const { headers } = await openVouchedSession(site, account.id, request);
  return { location: next, cookies: headers.getSetCookie() };
}
