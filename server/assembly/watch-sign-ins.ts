import type { IncomingMessage, ServerResponse } from "node:http";
import type { Site } from "../platform/site/site.ts";
import { deviceOf, logSignIn } from "../rounds/exam-log.ts";

const SESSION_COOKIE = /^(?:__Secure-)?mizan\.session_token=[^;]+/;

/** However a session is made, its cookie leaves by a response. So no way of signing in is missed. */
export function watchSignIns(site: Site, request: IncomingMessage, response: ServerResponse): void {
  // Now, as a socket that has closed no longer knows its address.
  const device = deviceOf(request);
  response.once("finish", () => {
    const set = [response.getHeader("set-cookie") ?? []].flat();
    const cookie = set.map((one) => SESSION_COOKIE.exec(String(one))?.[0]).findLast(Boolean);
    if (cookie === undefined) return;
    site.auth
      .sessionTokenIn(new Headers({ cookie }))
      .then((token) => (token === undefined ? undefined : logSignIn(site, token, device)))
      .catch((error: unknown) => site.log.error({ err: error }, "A sign-in could not be logged"));
  });
}
