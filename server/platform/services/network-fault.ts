import type { Message } from "#core/messages/message.ts";

/** Why a connection failed. Only the error's code is told, as its message may quote a secret. */
export function networkFault(error: unknown, host: string): Message {
  const code = codeOf(error);
  const params = { host, code };
  if (code === "ECONNREFUSED") return { key: "errors.hostRefuses", params };
  if (/^(ENOTFOUND|EAI_)/.test(code)) return { key: "errors.hostUnknown", params };
  if (/CERT|SELF_SIGNED|UNABLE_TO_/.test(code)) return { key: "errors.hostCertificate", params };
  if (/^(ERR_SSL|ERR_TLS|EPROTO$)/.test(code)) return { key: "errors.hostTls", params };
  if (/TIMEOUT|TIMEDOUT/.test(code)) return { key: "errors.hostSilent", params };
  return { key: "errors.hostBroke", params };
}

/** `fetch` wraps the socket's error. */
function codeOf(error: unknown): string {
  const { code, cause, name } = error as NodeJS.ErrnoException;
  if (cause instanceof Error) return codeOf(cause);
  return typeof code === "string" ? code : name;
}
