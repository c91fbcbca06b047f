import { Refusal } from "#core/messages/refusal.ts";
import type { Caller } from "#server/platform/site/site.ts";
import type { ApiRequest } from "../api/http/request.ts";

/** A request to one of the addresses that an LMS is given. */
export interface Visit {
  /** Has no actor: an LMS's request must not act by the browser's session. */
  caller: Caller;
  request: ApiRequest;
  /** Of the query, or of the form. */
  fields: URLSearchParams;
  cookies: Map<string, string>;
  isFramed: boolean;
}

/** For a form of ours. Another site's could otherwise sign the browser in as its author. */
export function requireOwnForm({ request, caller }: Visit): void {
  const origin = request.headers.get("origin");
  if (origin === null || origin === caller.site.settings.publicUrl) return;
  throw new Refusal("forbidden", { key: "errors.foreignOrigin", params: { origin } });
}
