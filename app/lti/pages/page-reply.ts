import { randomUUID } from "node:crypto";
import { directionOf, type Locale } from "#core/locales.ts";
import { formatMessage } from "#core/messages/format.ts";
import type { Message } from "#core/messages/message.ts";
import type { Refusal } from "#core/messages/refusal.ts";
import { STATUSES } from "../../api/http/problem-document.ts";
import { Reply } from "../../api/http/reply.ts";
import { html, Html, type Content } from "./html.ts";
import { STYLE } from "./style.ts";

export type Translate = (key: string, params?: Message["params"]) => string;

export interface Page {
  title: string;
  body: Content;
  /** Shown above the body, and decides the status. */
  refusal?: Refusal;
  /** Ours, and never holding anyone's text: it reads that from the page. */
  script?: string;
  /** An address outside the site to which a form is sent. */
  postsTo?: string;
  /** For a page that acts by the session, which a page around it could trick a click from. */
  refusesFrames?: boolean;
}

/** The second click of a double click would replace the first one's answer with a refusal. */
const ONE_CLICK = `addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest("button, .button")) event.preventDefault();
});`;

export function translator(locale: Locale): Translate {
  return (key, params) => formatMessage({ key: `launch.${key}`, params }, locale);
}

export function pageReply(locale: Locale, page: Page, cookies: string[] = []): Reply {
  const { title, body, refusal, script = "" } = page;
  const nonce = randomUUID();
  const document = html`<!doctype html>
    <html lang="${locale}" dir="${directionOf(locale)}">
      <head>
        <meta name="viewport" content="width=device-width" />
        <title>${title}</title>
        <link rel="icon" href="/icon.svg" />
        ${new Html(`<style nonce="${nonce}">${STYLE}</style>`)}
      </head>
      <body>
        <main>
          <header>${translator(locale)("brand")}</header>
          <h1><bdi>${title}</bdi></h1>
          ${refusal && html`<p role="alert">${formatMessage(refusal.reason, locale)}</p>`} ${body}
        </main>
        ${new Html(`<script type="module" nonce="${nonce}">${ONE_CLICK}${script}</script>`)}
      </body>
    </html>`;
  const headers = {
    "content-type": "text/html; charset=utf-8",
    "cache-control": "no-store",
    "content-security-policy": policyOf(page, nonce),
    "set-cookie": cookies,
  };
  return new Reply(refusal ? STATUSES[refusal.kind] : 200, headers, document.markup);
}

export function redirect(location: string, cookies: string[] = [], status = 303): Reply {
  return new Reply(status, { location, "cache-control": "no-store", "set-cookie": cookies });
}

/** Any page may frame these: a hosted LMS's address is not its issuer's, and portals frame the LMS. */
function policyOf({ postsTo, refusesFrames }: Page, nonce: string): string {
  return [
    "default-src 'none'",
    `script-src 'nonce-${nonce}'`,
    `style-src 'nonce-${nonce}'`,
    "img-src 'self'",
    "base-uri 'none'",
    `form-action ${postsTo ? new URL(postsTo).origin : "'self'"}`,
    `frame-ancestors ${refusesFrames ? "'none'" : "*"}`,
  ].join("; ");
}
