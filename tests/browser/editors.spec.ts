import { expect } from "@playwright/test";
import { beginProblem } from "./begin-problem.ts";
import { button, expectAccessible, messages, shareSession, signInAs, tab, test } from "./site.ts";

const box = (page, name) => page.getByRole("textbox", { name, exact: true });

/** Typing counts only once the page's scripts run, which is when it asks for its previews. */
async function openEditor(page, slug) {
  await page.goto(`/en/teach/${slug}/edit`);
  await expect(page.getByRole("group", { name: "Preview" }).first()).toHaveText("Double it.");
}

test("two editors keep each other's changes, and choose where they clash", async ({
  page,
  browser,
  baseURL,
}) => {
  const { owner, slug, draft } = await beginProblem(page);
  const other = await browser.newPage({ baseURL });
  const { email } = (await signInAs(other, "instructor")).user;
  await owner.ok(`POST /api/v1/problems/${slug}/editors`, { email });
  await Promise.all([openEditor(page, slug), openEditor(other, slug)]);

  await box(page, "Statement").fill("Double it.\n\nA note.");
  await box(page, "Title").fill("Mine");
  await tab(page, "Hints and explanations").click();
  await box(page, "Hint 2").fill("My second.");
  await box(other, "Statement").fill("A story.\n\nDouble it.");
  await box(other, "Title").fill("Theirs too");
  await tab(other, "Hints and explanations").click();
  await box(other, "Hint 1").fill("Their first.");
  await button(other, "Save to the draft").click();
  await expect(other.getByText("All changes are saved.")).toBeVisible();
  await other.close();

  await page.context().setOffline(true);
  await button(page, "Save to the draft").click();
  await expect(page.getByText(messages("en", "shell").unreachable).last()).toBeVisible();
  await page.context().setOffline(false);
  await page.context().clearCookies();
  await button(page, "Save to the draft").click();
  await expect(page.locator("[role=alert] a[target=_blank]").last()).toBeVisible();
  await shareSession(page, owner);

  await button(page, "Save to the draft").click();
  await expect(button(page, "Combine and save")).toBeDisabled();
  await expect(page.getByRole("group", { name: "Title · English" })).toContainText(
    /Mine.*Theirs too/,
  );
  await expectAccessible(page);
  await page.getByRole("radio", { name: "Theirs too" }).check();
  await button(page, "Combine and save").click();
  await expect(page.getByText("All changes are saved.")).toBeVisible();
  expect((await owner.ok(`GET ${draft}/definition`)).definition).toMatchObject({
    manifest: { titles: { en: "Theirs too" } },
    content: {
      en: { statement: "A story.\n\nDouble it.\n\nA note.", hints: ["Their first.", "My second."] },
    },
  });
});

test("a refusal stands at its field on another tab, in Arabic", async ({ page }) => {
  const { owner, slug, draft } = await beginProblem(page);
  const { editor, settings, signature } = messages("ar", "authoring");
  await page.goto(`/ar/teach/${slug}/edit`);
  await expect(async () => {
    await tab(page, editor.settings).click();
    await expect(box(page, settings.timeMs)).toBeVisible({ timeout: 500 });
  }).toPass();
  await box(page, signature.min).fill("10,000");
  await box(page, signature.max).fill("10^9");
  await box(page, settings.timeMs).fill("5");
  await tab(page, editor.solutions).click();
  await button(page, editor.save).click();
  await expect(box(page, settings.timeMs)).toBeFocused();
  await expect(box(page, settings.timeMs)).toHaveAccessibleDescription(/^[^a-z]+أقل من[^a-z]+$/);

  await box(page, settings.timeMs).fill("500");
  await button(page, editor.save).click();
  await expect(page.getByText(editor.saved)).toBeVisible();
  const { manifest } = (await owner.ok(`GET ${draft}/definition`)).definition;
  expect(manifest.signature.parameters).toMatchObject([{ min: 10_000, max: 1e9 }]);
});

test("the dialogs of tests and of publishing go on from another editor's changes", async ({
  page,
}) => {
  const { owner, slug, draft, id } = await beginProblem(page);
  const dialog = page.getByRole("dialog");
  const input = dialog.getByRole("textbox").first();
  const tests = async () => (await owner.ok(`GET ${draft}/tests`)).rows;
  await page.goto(`/en/teach/${slug}/tests`);
  await expect(async () => {
    await button(page, "Edit first").click();
    await expect(dialog).toBeVisible({ timeout: 1000 });
  }).toPass();
  await input.fill("21");
  await page.context().setOffline(true);
  await button(page, "Save to the draft").click();
  await expect(dialog).toContainText(messages("en", "shell").unreachable);
  await page.context().setOffline(false);

  const renamed = await owner.ok(`PATCH ${draft}/tests/${id}`, { name: "theirs" });
  await button(page, "Save to the draft").click();
  await expect(dialog).toContainText("Another editor has changed this test");
  await expect(box(page, "Name (optional)")).toHaveValue("theirs");
  await owner.ok(`DELETE ${draft}/tests/${renamed.id}`);
  await button(page, "Save to the draft").click();
  await button(page, "Add it again").click();
  await expect(dialog).toBeHidden();
  expect(await tests()).toMatchObject([{ name: "theirs", input: '{"n":21}' }]);

  await button(page, "Paste or upload").click();
  await input.fill("n = 4");
  await button(page, "Preview").click();
  await expect(button(page, "Add 1 test")).toBeVisible();
  await page.keyboard.press("Escape");
  await button(page, messages("en", "shell").unsaved.keep).click();
  await button(page, "Add 1 test").click();
  await expect(dialog).toBeHidden();

  await button(page, "Review and publish").click();
  await dialog.getByRole("textbox").fill("My note");
  await owner.ok(`POST ${draft}/tests`, { name: "late", visibility: "hidden", input: { n: 9 } });
  await button(page, "Publish").click();
  await expect(dialog).toContainText("late (");
  await expect(dialog.getByRole("alert")).toContainText("changed this problem");
  await button(page, "Publish").click();
  await expect(page.getByText("Version 1 is published.")).toBeVisible();
  const { rows } = await owner.ok(`GET /api/v1/problems/${slug}/versions`);
  expect(rows).toMatchObject([{ note: "My note" }]);
});
