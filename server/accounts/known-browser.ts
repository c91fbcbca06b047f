/** A browser in which someone has signed in keeps a mark of that, also after they sign out. */
import { parseCookies } from "better-auth/cookies";
import { timingSafeEqual } from "node:crypto";
import { isHttps } from "../platform/process/settings.ts";
import type { Site } from "../platform/site/site.ts";

const COOKIE = "mizan.known_browser";
const KEPT_SECONDS = 365 * 24 * 60 * 60;
/** A lab's computer has many users. */
const MAX_MARKS = 20;

export function isKnownBrowser({ auth }: Site, request: Headers, userId: string): boolean {
  const wanted = Buffer.from(auth.markOf(userId));
  return marksIn(request)
    .map((mark) => Buffer.from(mark))
    .some((mark) => mark.length === wanted.length && timingSafeEqual(mark, wanted));
}

/** The value of a `Set-Cookie` header. */
export function knownBrowserCookie(site: Site, request: Headers, userId: string): string {
  const marks = [...new Set([site.auth.markOf(userId), ...marksIn(request)])].slice(0, MAX_MARKS);
  const secure = isHttps(site.settings.publicUrl) ? "; Secure" : "";
  const attributes = `Max-Age=${KEPT_SECONDS}; Path=/api/auth; HttpOnly; SameSite=Strict${secure}`;
  return `${COOKIE}=${marks.join(".")}; ${attributes}`;
}

function marksIn(request: Headers): string[] {
  const value = parseCookies(request.get("cookie") ?? "").get(COOKIE) ?? "";
  return value.split(".").filter((mark) => /^[\w-]{1,64}$/.test(mark));
}
