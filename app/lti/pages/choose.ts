import { ROUND_LIMITS } from "#core/rounds/rules.ts";
import type { Launch } from "#server/lti/launch/claims.ts";
import type { Choices } from "#server/lti/launch/get-choices.ts";
import { hidden, html, type Content, type Html } from "./html.ts";
import type { Page } from "./page-reply.ts";
import { stepForm, type View } from "./steps.ts";

/** Suggests a week from now on the browser's clocks, and narrows the list of problems. */
const SCRIPT = `const form = document.querySelector("[name=timeZone]").form;
const clock = (at) => new Date(at - at.getTimezoneOffset() * 60000).toISOString().slice(0, 16);
const due = new Date();
due.setDate(due.getDate() + 7);
due.setHours(23, 59);
form.timeZone.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
form.startsAt.value ||= clock(new Date());
form.endsAt.value ||= clock(due);
document.querySelector("#zone").textContent = form.timeZone.value;
const search = form.querySelector("[type=search]");
search.onkeydown = (event) => event.key !== "Enter";
search.oninput = () => {
  for (const row of form.querySelectorAll(".list label")) {
    const isFound = row.textContent.toLowerCase().includes(search.value.trim().toLowerCase());
    row.hidden = !isFound && !row.control.checked;
  }
};`;

export function choosePage(view: View, launch: Launch, choices: Choices, foot: Content): Page {
  const existing = choices.classes.length > 0 && existingPart(view, choices);
  const made = newPart(view, launch, choices);
  return {
    title: view.t("chooseTitle", { course: launch.course.title }),
    body: [copyPart(view, choices), choices.isLinked ? [existing, made] : [made, existing], foot],
    script: SCRIPT,
  };
}

function copyPart(view: View, { original, isLinked }: Choices): Content {
  const { t, fields } = view;
  if (!original) return original === null && html`<p>${t("originalGone")}</p>`;
  const form = html`<label
      >${t("firstDay", { title: original.title })}
      <input type="date" name="firstDay" required value="${fields.get("firstDay") ?? ""}" />
    </label>
    <button class="primary">${t(isLinked ? "copyRound" : "copyClass")}</button>`;
  return html`<section>
    <h2>${t("copied", { class: original.className })}</h2>
    <p class="muted">${t(isLinked ? "copyRoundLead" : "copyClassLead")}</p>
    ${stepForm(view, "copy", form)}
  </section>`;
}

function existingPart(view: View, { isLinked, classes }: Choices): Html {
  const { t } = view;
  const lists = classes.map(
    ({ name, rounds }) =>
      html`<fieldset>
        <legend><bdi>${name}</bdi></legend>
        <div class="list">
          ${rounds.map(
            ({ id, title }) =>
              html`<label
                ><input type="radio" name="round" value="${id}" required /><bdi
                  >${title}</bdi
                ></label
              >`,
          )}
        </div>
      </fieldset>`,
  );
  return html`<section>
    <h2>${t(isLinked ? "existing" : "ownClass")}</h2>
    ${!isLinked && html`<p class="muted">${t("ownClassLead")}</p>`}
    ${stepForm(view, "choose", [lists, html`<button class="primary">${t("choose")}</button>`])}
  </section>`;
}

function newPart(view: View, launch: Launch, { isLinked, problems }: Choices): Html {
  const { t, fields } = view;
  const ticked = fields.getAll("problem");
  const time = (name: string): Html =>
    html`<label
      >${t(name)}
      <input type="datetime-local" name="${name}" required value="${fields.get(name) ?? ""}" />
    </label>`;
  const form = html`${hidden({ timeZone: "UTC" })}
    <label
      >${t("roundTitle")}
      <input
        name="title"
        dir="auto"
        required
        maxlength="${String(ROUND_LIMITS.title)}"
        value="${fields.get("title") ?? launch.activity?.title}"
      />
    </label>
    <fieldset>
      <legend>${t("problems")}</legend>
      <input type="search" aria-label="${t("search")}" placeholder="${t("search")}" />
      <div class="list">
        ${problems.map(
          ({ slug, title, otherTitles, tags, isPublic }) =>
            html`<label>
              <input
                type="checkbox"
                name="problem"
                value="${slug}"
                ${ticked.includes(slug) && "checked"}
              />
              <bdi>${title}</bdi> ${!isPublic && html`<small>${t("private")}</small>`}
              <span hidden>${[slug, ...otherTitles, ...tags].join(" ")}</span>
            </label>`,
        )}
      </div>
    </fieldset>
    <div class="pair">${time("startsAt")} ${time("endsAt")}</div>
    <small>${t("zone")} <bdi id="zone">UTC</bdi>. ${t("moreSettings")}</small>
    <button class="primary">${t("make")}</button>`;
  return html`<section>
    <h2>${t("new")}</h2>
    ${!isLinked && html`<p class="muted">${t("newClassLead")}</p>`} ${stepForm(view, "make", form)}
  </section>`;
}
