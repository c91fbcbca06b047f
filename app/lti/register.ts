import { parseOrRefuse } from "#core/messages/parse.ts";
import { Refusal } from "#core/messages/refusal.ts";
import { identify } from "#server/accounts/identify.ts";
import {
  registerPlatform,
  registrationSchema,
  type Registration,
} from "#server/lti/platforms/register.ts";
import { spendingLink } from "#server/lti/platforms/registration-links.ts";
import type { Reply } from "../api/http/reply.ts";
import { hidden, html } from "./pages/html.ts";
import { pageReply, translator, type Page, type Translate } from "./pages/page-reply.ts";
import { requireOwnForm, type Visit } from "./visit.ts";

export async function register(visit: Visit): Promise<Reply> {
  const { caller, fields } = visit;
  if (!fields.has("openid_configuration")) {
    throw new Refusal("malformed", { key: "errors.ltiRegisterFromLms" });
  }
  const registration = parseOrRefuse(registrationSchema, Object.fromEntries(fields));
  const t = translator(caller.locale);
  const token = fields.get("token");
  if (token === null) return pageReply(caller.locale, await bySession(visit, registration, t));
  const { name } = await spendingLink(caller, token, (admin) =>
    registerPlatform(admin, registration),
  );
  return pageReply(caller.locale, donePage(t, name));
}

/** Any page can send an admin here, so they are asked first, and in no frame. */
async function bySession(visit: Visit, registration: Registration, t: Translate): Promise<Page> {
  const { caller, request, isFramed } = visit;
  const actor = isFramed ? undefined : await identify(caller.site, request.headers);
  const title = t("registerTitle");
  if (actor?.role !== "admin") {
    const again = `/lti/register?${new URLSearchParams(registration).toString()}`;
    const link = html`<a class="button" href="${again}" target="_blank" rel="opener"
      >${t("openWindow")}</a
    >`;
    const refusal = new Refusal("forbidden", { key: "errors.ltiRegisterNeedsAdmin" });
    return { title, refusal, body: isFramed && link };
  }
  if (request.method === "POST") {
    requireOwnForm(visit);
    return donePage(t, (await registerPlatform({ ...caller, actor }, registration)).name);
  }
  const { host } = new URL(registration.openid_configuration);
  const body = html`<section>
    <p>${t("registerLead", { host })}</p>
    <form method="post" action="/lti/register">
      ${hidden(registration)}<button class="primary">${t("register")}</button>
    </form>
  </section>`;
  return { title, body, refusesFrames: true };
}

/** The platform closes its frame when it is told to, so the admin gets to read this first. */
function donePage(t: Translate, name: string): Page {
  return {
    title: t("registered", { name }),
    body: html`<section>
      <p>${t("activate")}</p>
      <button class="primary">${t("finish")}</button>
    </section>`,
    script: `document.querySelector("button").onclick = () => {
      (opener?.parent ?? parent).postMessage({ subject: "org.imsglobal.lti.close" }, "*");
      if (opener) close();
    };`,
  };
}
