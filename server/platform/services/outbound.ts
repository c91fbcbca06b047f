/** Calls to other hosts. Each has limits, and fails with a `Refusal` that names the cause. */
import type { z } from "zod";
import type { Message } from "#core/messages/message.ts";
import { Refusal } from "#core/messages/refusal.ts";
import { networkFault } from "./network-fault.ts";

const TIMEOUT_MS = 10_000;
const MAX_KB = 1024;

interface OutboundInit extends RequestInit {
  /** For the whole exchange, the body included. */
  timeoutMs?: number;
  /** Of the answer, once it is unpacked. */
  maxKb?: number;
}

/**
 * As `fetch`, and so fit for jose's `customFetch`, but the body has been read already. An answer of
 * any status is returned. A redirect is not followed, as it would carry a secret to another host.
 */
export async function fetchOutside(
  url: string | URL,
  { timeoutMs = TIMEOUT_MS, maxKb = MAX_KB, ...init }: OutboundInit = {},
): Promise<Response> {
  const host = hostOf(url);
  const timeout = AbortSignal.timeout(timeoutMs);
  const signal = init.signal ? AbortSignal.any([init.signal, timeout]) : timeout;
  try {
    const response = await fetch(url, { ...init, signal, redirect: "manual" });
    const body = await readAtMost(response, maxKb * 1024);
    if (body) return new Response(body.length > 0 ? body : null, response);
  } catch (error) {
    const params = { host, seconds: timeoutMs / 1000 };
    throw failure(
      timeout.aborted ? { key: "errors.hostTooSlow", params } : networkFault(error, host),
    );
  }
  throw failure({ key: "errors.hostTooMuch", params: { host, limit: maxKb } });
}

/** Also refuses an answer that is no success, or is not what the schema describes. */
export async function fetchJson<T>(
  url: string | URL,
  schema: z.ZodType<T>,
  init?: OutboundInit,
): Promise<T> {
  const host = hostOf(url);
  const response = await fetchOutside(url, init);
  if (!response.ok) {
    throw failure({ key: "errors.hostStatus", params: { host, status: String(response.status) } });
  }
  const json: unknown = await response.json().catch(() => {
    throw failure({ key: "errors.hostNotJson", params: { host } });
  });
  const { data, error } = schema.safeParse(json);
  if (!error) return data;
  const field = error.issues[0]?.path.join(".").slice(0, 200) || "body";
  throw failure({ key: "errors.hostWrongField", params: { host, field } });
}

/** Messages name only the host: the rest of an address may hold a secret. */
function hostOf(url: string | URL): string {
  const parsed = URL.parse(url);
  if (parsed && /^https?:$/.test(parsed.protocol) && !parsed.username && !parsed.password) {
    return parsed.host;
  }
  throw new Refusal("invalid", { key: "errors.hostBadAddress" });
}

async function readAtMost(
  response: Response,
  maxBytes: number,
): Promise<Buffer<ArrayBuffer> | undefined> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    size += chunk.length;
    if (size > maxBytes) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** With no time to retry after, so it is not taken for an outage of our own. */
function failure(reason: Message): Refusal {
  return new Refusal("unavailable", reason);
}
