/** The small pages between a launch and the workspace. */
import { MAX_ADDRESS_LENGTH, MAX_PASSWORD_LENGTH } from "#core/accounts/limits.ts";
import type { Locale } from "#core/locales.ts";
import { hidden, html, type Content, type Html } from "./html.ts";
import type { Page, Translate } from "./page-reply.ts";

export interface View {
  t: Translate;
  locale: Locale;
  ticket: string;
  isFramed: boolean;
  /** What was sent, for a form that is shown again. */
  fields: URLSearchParams;
}

export function stepForm({ ticket }: View, step: string, body: Content, target = "_self"): Html {
  return html`<form method="post" action="/lti/launch" target="${target}">
    ${hidden({ ticket, step })} ${body}
  </form>`;
}

export function offerToJoin(view: View): Html {
  return stepForm(view, "askToJoin", html`<button>${view.t("haveAccount")}</button>`);
}

/** The site's own pages refuse frames, and a frame would not get the session's cookie. */
export function openPage(view: View, title: string, mayJoin: boolean): Page {
  const { t } = view;
  const button = html`<button class="primary">${t("openWindow")}</button>`;
  return {
    title,
    body: [
      html`<section>
        <p>${t("opensInWindow")}</p>
        ${stepForm(view, "open", button, "_blank")}
      </section>`,
      mayJoin && offerToJoin(view),
    ],
  };
}

export function joinPage(view: View, email: string): Page {
  const { t, fields, isFramed } = view;
  const password = html`<label
      >${t("signInName")}
      <input
        name="email"
        dir="ltr"
        required
        autocomplete="username"
        maxlength="${String(MAX_ADDRESS_LENGTH)}"
        value="${fields.get("email") ?? email}"
      />
    </label>
    <label
      >${t("password")}
      <input
        name="password"
        type="password"
        dir="ltr"
        required
        autocomplete="current-password"
        maxlength="${String(MAX_PASSWORD_LENGTH)}"
      />
    </label>
    <button class="primary">${t("join")}</button>`;
  const otherWay = html`<button>${t("otherWay")}</button>`;
  return {
    title: t("joinTitle"),
    body: html`<section>
        <p>${t("joinLead")}</p>
        ${stepForm(view, "joinByPassword", password)}
        ${stepForm(view, "askForSession", otherWay, isFramed ? "_blank" : "_self")}
      </section>
      <section>
        <p>${t("separateLead")}</p>
        ${stepForm(view, "separate", html`<button>${t("separate")}</button>`)}
      </section>`,
  };
}

/** For an account that signs in with no password. `name` is of one that has just done so. */
export function sessionPage(view: View, name: string | undefined): Page {
  const { t, locale } = view;
  const body =
    name === undefined
      ? html`<p>${t("signInFirst")}</p>
          <a href="/${locale}/sign-in" target="_blank">${t("signIn")}</a>
          ${stepForm(view, "askForSession", html`<button class="primary">${t("signedIn")}</button>`)}`
      : html`<p>${t("joinAs", { name })}</p>
          ${stepForm(view, "joinBySession", html`<button class="primary">${t("join")}</button>`)}`;
  return { title: t("joinTitle"), body: html`<section>${body}</section>`, refusesFrames: true };
}

export function notePage(title: string, note: string): Page {
  return { title, body: html`<section><p>${note}</p></section>` };
}

export function returnPage(t: Translate, address: string, token: string): Page {
  return {
    title: t("returning"),
    body: html`<form method="post" action="${address}">
      ${hidden({ JWT: token })}<button class="primary">${t("continue")}</button>
    </form>`,
    postsTo: address,
    script: "document.forms[0].submit();",
  };
}
