import { STATUS_CODES, type OutgoingHttpHeaders } from "node:http";
import type { ProblemDocument } from "#core/api/common.ts";
import type { Locale } from "#core/locales.ts";
import { formatMessage } from "#core/messages/format.ts";
import type { Refusal, RefusalKind } from "#core/messages/refusal.ts";
import { jsonReply, Reply } from "./reply.ts";
import type { ApiRequest } from "./request.ts";

export const STATUSES: Record<RefusalKind, number> = {
  malformed: 400,
  unauthenticated: 401,
  forbidden: 403,
  not_found: 404,
  conflict: 409,
  too_large: 413,
  invalid: 422,
  too_many: 429,
  unavailable: 503,
};

export function refusalReply({ kind, reason, details }: Refusal, locale: Locale): Reply {
  const { problemMessages, field, retryAfterSeconds } = details;
  const detail = formatMessage(reason, locale, problemMessages);
  return problemReply(
    STATUSES[kind],
    reason.key,
    { detail, field },
    {
      ...(retryAfterSeconds !== undefined && { "retry-after": String(retryAfterSeconds) }),
      ...(kind === "unauthenticated" && { "www-authenticate": 'Bearer realm="Mizan"' }),
    },
  );
}

export function wrongMethodReply(
  { method, url }: ApiRequest,
  allowed: string[],
  locale: Locale,
): Reply {
  const allow = [...new Set([...allowed, ...(allowed.includes("GET") ? ["HEAD"] : [])])].join(", ");
  if (method === "OPTIONS") return new Reply(204, { allow });
  const key = "errors.wrongMethod";
  const detail = formatMessage({ key, params: { method, path: url.pathname, allow } }, locale);
  return problemReply(405, key, { detail }, { allow });
}

export function failureReply(locale: Locale): Reply {
  const key = "errors.internal";
  return problemReply(500, key, { detail: formatMessage({ key }, locale) });
}

function problemReply(
  status: number,
  key: string,
  { detail, field }: Pick<ProblemDocument, "detail" | "field">,
  headers?: OutgoingHttpHeaders,
): Reply {
  const title = STATUS_CODES[status] ?? "";
  const code = key.slice(key.indexOf(".") + 1);
  const document: ProblemDocument = { type: "about:blank", title, status, detail, code, field };
  return jsonReply(status, document, { ...headers, "content-type": "application/problem+json" });
}
