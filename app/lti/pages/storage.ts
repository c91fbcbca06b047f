/** Where a frame has no cookies, Canvas keeps the login's secret in its own window. */
import { hidden, html, type Html } from "./html.ts";
import type { Page, Translate } from "./page-reply.ts";

export interface Storage {
  /** The name of the platform's frame that answers. */
  target: string;
  origin: string;
  key: string;
}

const ASK = `const { target, origin, key, value } = document.querySelector("#storage").dataset;
function ask(subject) {
  const message_id = crypto.randomUUID();
  return new Promise((resolve, reject) => {
    addEventListener("message", (event) => {
      if (event.origin !== origin || event.data?.message_id !== message_id) return;
      if (event.data.subject !== subject + ".response") return;
      if (event.data.error) reject();
      else resolve(event.data.value);
    });
    setTimeout(reject, 5000);
    const frame = target === "_parent" ? parent : parent.frames[target];
    frame.postMessage({ subject, message_id, key, value }, origin);
  });
}`;

function storageData(t: Translate, { target, origin, key }: Storage, value = ""): Html {
  return html`<p
    id="storage"
    class="muted"
    data-target="${target}"
    data-origin="${origin}"
    data-key="${key}"
    data-value="${value}"
  >
    ${t("opening")}
  </p>`;
}

/** Begins again in a window of its own, unless the platform takes the secret. */
export function noCookiesPage(
  t: Translate,
  again: string,
  offer?: { storage: Storage; secret: string; address: string },
): Page {
  const way = html`<section ${offer && "hidden"}>
    <p>${t("noCookies")}</p>
    <a class="button primary" href="${again}" target="_blank">${t("openWindow")}</a>
  </section>`;
  if (!offer) return { title: t("title"), body: way };
  return {
    title: t("title"),
    body: [
      storageData(t, offer.storage, offer.secret),
      html`<a id="next" href="${offer.address}" hidden></a>`,
      way,
    ],
    script: `${ASK}
      ask("lti.put_data").then(
        () => location.replace(document.querySelector("#next").href),
        () => {
          document.querySelector("#storage").hidden = true;
          document.querySelector("section").hidden = false;
        },
      );`,
  };
}

/** Sends the launch again, with the secret. */
export function fetchSecretPage(
  t: Translate,
  storage: Storage,
  fields: Record<string, string>,
): Page {
  return {
    title: t("title"),
    body: [
      storageData(t, storage),
      html`<form method="post" action="/lti/launch">${hidden({ ...fields, secret: "" })}</form>`,
    ],
    script: `${ASK}
      const [form] = document.forms;
      form.secret.value = (await ask("lti.get_data").catch(() => "")) ?? "";
      form.submit();`,
  };
}
