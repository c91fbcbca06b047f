/** What a browser carries between the steps of a sign-on. It is sealed, so no node stores it. */
import { parseCookies } from "better-auth/cookies";
import type { Message } from "#core/messages/message.ts";
import { Refusal } from "#core/messages/refusal.ts";
import { digestOf, newToken } from "../accounts/secret-token.ts";
import { isHttps } from "../platform/process/settings.ts";
import type { Site } from "../platform/site/site.ts";
import type { Identity } from "./redeem-code.ts";

const COOKIE = "mizan.sign_on";
const LIFETIME_SECONDS = 15 * 60;

interface Bound {
  /** The digest of the cookie of the browser that began. */
  browser: string;
  next: string;
}

export interface Steps {
  /** On the way to the provider and back. */
  state: Bound & { codeVerifier: string; nonce: string; userId?: string; linkDigest?: string };
  /** An account has the identity's address, and its owner must prove it. */
  join: Bound & { identity: Identity & { email: string } };
  failure: { reason: Message; next: string };
}

export function seal<Name extends keyof Steps>(
  { auth }: Site,
  name: Name,
  step: Steps[Name],
): Promise<string> {
  return auth.seal(`sign-on ${name}`, step, LIFETIME_SECONDS);
}

export async function unseal<Name extends keyof Steps>(
  { auth }: Site,
  name: Name,
  sealed: string,
): Promise<Steps[Name]> {
  const step = await auth.unseal<Steps[Name]>(`sign-on ${name}`, sealed);
  if (step) return step;
  const params = { minutes: LIFETIME_SECONDS / 60 };
  throw new Refusal("forbidden", { key: "errors.signOnExpired", params });
}

/** A browser keeps its cookie, so that two tabs can both be under way. */
export function bindBrowser(site: Site, request: Headers): { browser: string; cookie: string } {
  const value = cookieIn(site, request) ?? newToken();
  const attributes = `Max-Age=${LIFETIME_SECONDS}; Path=/; HttpOnly; SameSite=Lax`;
  const cookie = `${cookieName(site)}=${value}; ${attributes}${isHttps(site.settings.publicUrl) ? "; Secure" : ""}`;
  return { browser: digestOf(value), cookie };
}

export function requireBrowser(site: Site, request: Headers, { browser }: Bound): void {
  if (digestOf(cookieIn(site, request) ?? "") === browser) return;
  throw new Refusal("forbidden", { key: "errors.signOnOtherBrowser" });
}

function cookieIn(site: Site, request: Headers): string | undefined {
  const value = parseCookies(request.get("cookie") ?? "").get(cookieName(site));
  return /^[\w-]{32}$/.exec(value ?? "")?.[0];
}

/** With the prefix, no other site of the university's domain can plant it. */
function cookieName(site: Site): string {
  return isHttps(site.settings.publicUrl) ? `__Host-${COOKIE}` : COOKIE;
}
