/** Runs before every page: gives its address a language, and its response a security policy. */
import { NextResponse, type NextRequest } from "next/server";
import { preferredLocale } from "#app/_pages/preferred-locale.ts";
import { ADDRESS_HEADER, localeOfAddress } from "#app/_pages/request-address.ts";
import { isLocale } from "#core/locales.ts";

const LOCALE_COOKIE = "mizan.locale";
const SESSION_COOKIE = "mizan.session_token";
const YEAR_SECONDS = 365 * 24 * 60 * 60;

export const config = { matcher: "/((?!_next/|monaco/|icon.svg$).*)" };

export function proxy(request: NextRequest): NextResponse {
  const { pathname, search } = request.nextUrl;
  const remembered = request.cookies.get(LOCALE_COOKIE)?.value;
  const locale = localeOfAddress(pathname);
  if (locale === undefined || pathname === `/${locale}`) {
    const chosen = locale ?? (isLocale(remembered) ? remembered : preferredLocale(request.headers));
    const page = locale !== undefined || pathname === "/" ? firstPage(request) : pathname;
    return NextResponse.redirect(new URL(`/${chosen}${page}${search}`, request.url));
  }

  const policy = securityPolicy(btoa(crypto.randomUUID()));
  const headers = new Headers(request.headers);
  headers.set(ADDRESS_HEADER, pathname + search);
  // Next.js reads the nonce from the request's policy, and puts it on its scripts.
  headers.set("content-security-policy", policy);
  const response = NextResponse.next({ request: { headers } });
  response.headers.set("content-security-policy", policy);
  if (remembered !== locale) {
    response.cookies.set(LOCALE_COOKIE, locale, { maxAge: YEAR_SECONDS, sameSite: "lax" });
  }
  return response;
}

/** The cookie is only a hint. If its session has ended, that page leads on to the problems. */
function firstPage({ cookies }: NextRequest): string {
  return cookies.getAll().some(({ name }) => name.endsWith(SESSION_COOKIE)) ? "/home" : "/problems";
}

function securityPolicy(nonce: string): string {
  const debugging = process.env.NODE_ENV === "development" ? " 'unsafe-eval'" : "";
  return [
    "default-src 'self'",
    `script-src 'self' 'nonce-${nonce}'${debugging}`,
    // The editors and KaTeX place things with inline styles.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
    "font-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join("; ");
}
