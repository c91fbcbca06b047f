/** The addresses that an LMS is given. Unlike all others, they take frames and other sites' forms. */
import { parseCookies } from "better-auth/cookies";
import type { IncomingMessage, ServerResponse } from "node:http";
import { isLocale } from "#core/locales.ts";
import { isRefusal, Refusal } from "#core/messages/refusal.ts";
import { publishedKeys } from "#server/lti/keys.ts";
import { requirePublicUrl } from "#server/lti/public-url.ts";
import type { Caller, Site } from "#server/platform/site/site.ts";
import { preferredLocale } from "../_pages/preferred-locale.ts";
import { wrongMethodReply } from "../api/http/problem-document.ts";
import { readBytes } from "../api/http/read-body.ts";
import { jsonReply, type Reply } from "../api/http/reply.ts";
import { requestOf, type ApiRequest } from "../api/http/request.ts";
import { launch } from "./launch.ts";
import { login } from "./login.ts";
import { pageReply, translator } from "./pages/page-reply.ts";
import { register } from "./register.ts";
import type { Visit } from "./visit.ts";

const MAX_FORM_KB = 64;
const METHODS = ["GET", "POST"];

const ROUTES = new Map<string, (visit: Visit) => Promise<Reply>>([
  ["/lti/login", login],
  ["/lti/launch", launch],
  ["/lti/register", register],
  ["/lti/jwks", async ({ caller }) => jsonReply(200, await publishedKeys(caller.site.db))],
]);

export async function serveLti(
  site: Site,
  message: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const request = requestOf(message, response);
  const cookies = parseCookies(request.headers.get("cookie") ?? "");
  const remembered = cookies.get("mizan.locale");
  const locale = isLocale(remembered) ? remembered : preferredLocale(request.headers);
  const caller = { site, actor: undefined, locale };
  const reply = await respond(caller, request, cookies).catch((error: unknown) =>
    failureReply(caller, request, error),
  );
  await reply.send(response);
  message.resume();
}

async function respond(
  caller: Caller,
  request: ApiRequest,
  cookies: Visit["cookies"],
): Promise<Reply> {
  const { method, url, headers } = request;
  const path = url.pathname.replace(/\/$/, "");
  const route = ROUTES.get(path);
  if (!route) {
    throw new Refusal("not_found", { key: "errors.noSuchRoute", params: { method, path } });
  }
  requirePublicUrl(caller.site);
  if (![...METHODS, "HEAD"].includes(method)) {
    return wrongMethodReply(request, METHODS, caller.locale);
  }
  const fields =
    method === "POST"
      ? new URLSearchParams((await readBytes(request, MAX_FORM_KB)).toString())
      : url.searchParams;
  const isFramed = (headers.get("sec-fetch-dest") ?? "").endsWith("frame");
  return route({ caller, request, fields, cookies, isFramed });
}

function failureReply({ site, locale }: Caller, request: ApiRequest, error: unknown): Reply {
  if (!isRefusal(error) && !request.signal.aborted) {
    site.log.error({ err: error, path: request.url.pathname }, "A request failed");
  }
  const refusal = isRefusal(error) ? error : new Refusal("unavailable", { key: "errors.internal" });
  return pageReply(locale, { title: translator(locale)("refused"), body: undefined, refusal });
}
