import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { SMTPServer, type SMTPServerOptions } from "smtp-server";

export const smtpError = (responseCode: number, text: string) =>
  Object.assign(new Error(text), { responseCode });

function partOf(raw: string, type: string) {
  const part = new RegExp(`Content-Type: ${type}.*?Encoding: (\\S+)\r\n\r\n(.*?)\r\n--`, "s");
  const [, encoding, body] = part.exec(raw);
  if (encoding === "base64") return Buffer.from(body, "base64").toString();
  if (encoding !== "quoted-printable") return body;
  return decodeURIComponent(body.replaceAll("=\r\n", "").replace(/%/g, "=25").replace(/=/g, "%"));
}

/** An SMTP server on loopback. `refusals` holds its answer to an address, or to `everyone`. */
export async function startMailServer(options: SMTPServerOptions = {}) {
  const mails: { to: string[]; raw: string; text: string; html: string; link: URL }[] = [];
  const refusals = new Map<string, Error>();
  const server = new SMTPServer({
    authOptional: true,
    allowInsecureAuth: true,
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    closeTimeout: 100,
    logger: false,
    onConnect: (_session, answer) => answer(refusals.get("everyone")),
    onRcptTo: ({ address }, _session, answer) => answer(refusals.get(address)),
    async onData(stream, { envelope }, answer) {
      const raw = Buffer.concat(await stream.toArray()).toString();
      const text = partOf(raw, "text/plain");
      const to = envelope.rcptTo.map(({ address }) => address);
      const link = new URL(/^http\S+/m.exec(text)[0]);
      mails.push({ to, raw, text, html: partOf(raw, "text/html"), link });
      answer();
    },
    ...options,
  });
  // A client that gives up on TLS is an error to the server.
  server.on("error", () => undefined);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = `127.0.0.1:${(server.server.address() as AddressInfo).port}`;
  return {
    host,
    env: { MIZAN_SMTP_URL: `smtp://${host}`, MIZAN_MAIL_FROM: "Mizan <mizan@example.edu>" },
    mails,
    refusals,
    inboxOf: (address: string) => mails.filter(({ to }) => to.includes(address)),
    [Symbol.asyncDispose]: () => new Promise<void>((resolve) => server.close(resolve)),
  };
}
