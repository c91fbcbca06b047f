import type { NodemailerError } from "nodemailer";
import type { Message } from "#core/messages/message.ts";
import type { MailSettings } from "../platform/process/settings.ts";
import { networkFault } from "../platform/services/network-fault.ts";
import type { RenderedMail } from "./letter.ts";

export const CONNECTIONS = 3;
const CONNECTING_MS = 10_000;
const SILENCE_MS = 30_000;
/** For a server that answers, but never finishes. */
const EXCHANGE_MS = 60_000;
const MAX_REPLY_BYTES = 64 * 1024;
const MAX_QUOTED = 300;

export interface Fault {
  reason: Message;
  /** `server`: no mail can go now. The others concern only this one, for now or for good. */
  scope: "server" | "deferred" | "refused";
}

/** Neither throws. Each gives the fault, if there was one. */
export interface Smtp extends Disposable {
  send: (to: { name: string; address: string }, mail: RenderedMail) => Promise<Fault | undefined>;
  /** Connects and signs in. */
  verify: () => Promise<Fault | undefined>;
}

export function serverOf({ url }: MailSettings): string {
  return new URL(url).host;
}

export async function openSmtp(settings: MailSettings): Promise<Smtp> {
  const { createTransport } = await import("nodemailer");
  const transport = createTransport(
    {
      url: settings.url,
      pool: true,
      maxConnections: CONNECTIONS,
      maxRequeues: 0,
      dnsTimeout: CONNECTING_MS,
      connectionTimeout: CONNECTING_MS,
      greetingTimeout: CONNECTING_MS,
      socketTimeout: SILENCE_MS,
      maxResponseSize: MAX_REPLY_BYTES,
    },
    { from: settings.from, headers: { "Auto-Submitted": "auto-generated" } },
  );
  const host = serverOf(settings);
  async function faultIn(exchange: Promise<unknown>): Promise<Fault | undefined> {
    const late = Promise.withResolvers();
    using _timer = setTimeout(() => late.reject({ code: "ETIMEDOUT" }), EXCHANGE_MS);
    return await Promise.race([exchange, late.promise]).then(
      () => undefined,
      (error: unknown) => faultOf(error as NodemailerError, host),
    );
  }
  return {
    send({ name, address }, { subject, ...bodies }) {
      const to = { name: asText(name), address };
      return faultIn(transport.sendMail({ to, subject: asText(subject), ...bodies }));
    },
    verify: () => faultIn(transport.verify()),
    [Symbol.dispose]: () => transport.close(),
  };
}

/** Nodemailer passes `=?UTF-8?B?…?=` on as it is, and the reader's program would decode it. */
function asText(header: string): string {
  return header.replaceAll("=?", "= ?");
}

function faultOf(error: NodemailerError, host: string): Fault {
  const { code, command, response = "", responseCode = 0 } = error;
  // The answer to a login may repeat it, so it is never quoted.
  if (code === "EAUTH" || code === "ENOAUTH" || responseCode === 530) {
    const key = /TLS/i.test(response) ? "mail.needsTls" : "mail.loginRefused";
    return { scope: "server", reason: { key, params: { host } } };
  }
  const reply = response.replace(/token=\S+/g, "token=").slice(0, MAX_QUOTED);
  const params = { host, reply };
  if (code === "ETLS" && reply) return { scope: "server", reason: { key: "mail.noTls", params } };
  if (!reply) {
    const reason = networkFault({ code: error.originalCode ?? code }, host);
    return { scope: "server", reason };
  }
  if (command === "MAIL FROM") {
    return { scope: "server", reason: { key: "mail.senderRefused", params } };
  }
  const reason = { key: "mail.serverSaid", params };
  if ((command !== "RCPT TO" && command !== "DATA") || responseCode === 421) {
    return { scope: "server", reason };
  }
  return { scope: responseCode >= 500 ? "refused" : "deferred", reason };
}
