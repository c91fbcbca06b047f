import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { Client } from "../site/client.ts";
import { signedInStaff } from "../site/running-site.ts";

const { TEST_SITE_URL: url = "", TEST_SITE_DATA: data = "" } = process.env;

export const PHONE = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };

/** Every test also fails on a script error, a blocked resource or a request to another host. */
export const test = base.extend({
  page: async ({ page }, run) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => {
      if (/Content.Security.Policy|MISSING_MESSAGE/.test(message.text()))
        faults.push(message.text());
    });
    page.on("request", (request) => {
      if (/^http/.test(request.url()) && !request.url().startsWith(url)) faults.push(request.url());
    });
    await run(page);
    expect(faults).toEqual([]);
  },
});

/** A new account, with the browser signed in to it. */
export async function signInAs(
  page: Page,
  role: "learner" | "instructor" | "admin",
  name?: string,
) {
  const client = await (role === "learner"
    ? new Client(url).signUp(name)
    : signedInStaff(url, data, role));
  await shareSession(page, client);
  return client;
}

export async function shareSession(page: Page, client: Client) {
  const [name, value] = client.cookie.split("=");
  await page.context().addCookies([{ name, value, url }]);
}

/** One file of the interface's messages. */
export function messages(locale: string, name: string) {
  return JSON.parse(readFileSync(`ui/messages/${locale}/${name}.json`, "utf8"));
}

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
export const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });
export const tab = (page: Page, name: string) => page.getByRole("tab", { name, exact: true });
export const heading = (page: Page, name: string) =>
  page.getByRole("heading", { name, exact: true });
export const editor = (page: Page) => page.locator(".monaco-editor .view-lines, .cm-content");

/** A click does nothing until the page's scripts have run. */
export async function openDialog(page: Page, name: string) {
  const dialog = page.getByRole("dialog");
  // The last one may still be saving.
  await expect(dialog).toBeHidden();
  await expect(async () => {
    if (!(await dialog.isVisible())) await button(page, name).click({ timeout: 5000 });
    await expect(dialog).toBeVisible({ timeout: 1000 });
  }).toPass();
  return dialog;
}

/** The form for a new test, on an editor's page of tests. */
export async function openTestForm(page: Page) {
  const form = page.locator("form", { has: button(page, "Add the test") });
  await expect(async () => {
    if (!(await form.isVisible())) await button(page, "Add a test").click({ timeout: 5000 });
    await expect(form).toBeVisible({ timeout: 1000 });
  }).toPass();
  return form;
}

/** A headless browser never hides a tab, so this sends what it would on showing one again. */
export function returnToTab(page: Page) {
  return page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
}

export function paste(field: Locator, text: string) {
  return field.evaluate((element, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    element.dispatchEvent(
      new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
    );
  }, text);
}

/** Replaces the code by pasting, which neither editor indents or completes. */
export async function writeCode(page: Page, source: string) {
  await editor(page).click();
  await page.keyboard.press("Control+A");
  await paste(page.locator(":focus"), source);
  // A closing brace alone would be in the old code too.
  const lastWords = source.split("\n").findLast((line) => /\w/.test(line));
  await expect(editor(page)).toContainText(lastWords.trim());
}

/** No serious violation in either theme, and nothing wider than the screen. */
export async function expectAccessible(page: Page) {
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    // There are no frames, so axe needs no page of its own. Only colours differ in the dark.
    const axe = new AxeBuilder({ page }).setLegacyMode();
    if (colorScheme === "dark") axe.withRules(["color-contrast", "link-in-text-block"]);
    const seriousViolations = async () =>
      (await axe.analyze()).violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .map(({ id, nodes }) => [id, nodes[0].html, nodes[0].failureSummary]);
    // While a page is read again after a change, it is briefly without its title.
    await expect.poll(seriousViolations, { timeout: 60_000 }).toEqual([]);
  }
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBeLessThanOrEqual(page.viewportSize().width);
}
