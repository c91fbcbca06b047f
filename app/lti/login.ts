import { parseOrRefuse } from "#core/messages/parse.ts";
import { loginSchema, startLogin } from "#server/lti/launch/login.ts";
import { MAX_AGE_MINUTES } from "#server/lti/launch/verify-token.ts";
import type { Reply } from "../api/http/reply.ts";
import { pageReply, redirect, translator } from "./pages/page-reply.ts";
import { noCookiesPage } from "./pages/storage.ts";
import type { Visit } from "./visit.ts";

const PROBE = "mizan.lti";

/** Each login has its own, so that several tabs can launch at once. */
export function cookieNameOf(state: string): string {
  return `${PROBE}.${state}`;
}

/** No other kind comes back with another site's POST, or in its frame. */
export function crossSiteCookie(name: string, value: string, minutes = MAX_AGE_MINUTES): string {
  const attributes = "Path=/lti; HttpOnly; SameSite=None; Secure; Partitioned";
  return `${name}=${value}; Max-Age=${minutes * 60}; ${attributes}`;
}

/** A platform answers each login only once, so a frame first finds out whether it has cookies. */
export async function login({ caller, fields, cookies, isFramed }: Visit): Promise<Reply> {
  const request = parseOrRefuse(loginSchema, Object.fromEntries(fields));
  const { secret, state, address } = await startLogin(caller.site, request);
  const key = cookieNameOf(state);
  if (!isFramed || cookies.has(PROBE)) {
    return redirect(address.href, [crossSiteCookie(key, secret)], 302);
  }
  const again = `/lti/login?${new URLSearchParams(request).toString()}`;
  if (!fields.has("probed")) return redirect(`${again}&probed`, [crossSiteCookie(PROBE, "1", 1)]);

  const target = request.lti_storage_target;
  const offer = target
    ? { storage: { target, origin: address.origin, key }, secret, address: address.href }
    : undefined;
  return pageReply(caller.locale, noCookiesPage(translator(caller.locale), again, offer));
}
