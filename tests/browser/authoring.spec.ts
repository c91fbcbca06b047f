import { expect } from "@playwright/test";
import {
  button,
  editor,
  expectAccessible,
  heading,
  link,
  messages,
  PHONE,
  signInAs,
  tab,
  test,
} from "./site.ts";

const field = (page, name) => page.getByLabel(name, { exact: true });
const hasFocus = (target) => target.evaluate((element) => element.matches(":focus-within"));

test("an instructor publishes a first problem in under ten clicks, changes it and goes back", async ({
  page,
}) => {
  test.slow();
  const instructor = await signInAs(page, "instructor");
  const slug = `sum-${Date.now()}`;
  const dialog = page.getByRole("dialog");
  let clicks = 0;
  await page.exposeFunction("countClick", () => clicks++);
  await page.addInitScript(() => addEventListener("pointerdown", () => window.countClick(), true));
  async function tabTo(target, text = "") {
    for (let tabs = 0; tabs < 10 && !(await hasFocus(target)); tabs++)
      await page.keyboard.press("Tab");
    expect(await hasFocus(target)).toBe(true);
    await page.keyboard.press("Control+A");
    await page.keyboard.insertText(text);
  }

  await page.goto("/en/problems");
  // It is off until the page's scripts run.
  await expect(page.getByRole("combobox").first()).toBeEnabled();
  await link(page, "Teach").click();
  await button(page, "New problem").click();
  await expect(field(page, "Title")).toBeFocused();
  await page.keyboard.insertText(slug.replace("sum-", "Sum "));
  await tabTo(field(page, "Function name"), "total");
  await tabTo(field(page, "Greatest value"), "٩٩");
  await button(page, "Create the problem").click();

  await expect(page.getByRole("textbox", { name: "Statement" })).toBeFocused();
  await page.keyboard.insertText("Add **all** of $n$ numbers.");
  await expect(page.getByRole("group", { name: "Preview" }).locator("strong")).toHaveText("all");
  await expect(editor(page)).toContainText("def total");
  await tabTo(page.locator(".monaco-editor").first(), "def total(numbers): return sum(numbers)");
  await button(page, "Save and add tests").click();

  const input = page.getByRole("textbox", { name: "numbers: int[]" });
  await expect(input).toBeFocused();
  await page.keyboard.insertText("numbers = [1, 2]");
  await tabTo(field(page, "Name (optional)"), "small");
  await button(page, "Add the test").click();
  await expect(page.getByText("1 visible test and 0 hidden")).toBeVisible();
  await expect(input).toBeFocused();
  await page.keyboard.insertText("[7, 8]");
  await button(page, "Add the test").click();
  await expect(page.getByText("1 visible test and 1 hidden")).toBeVisible();
  await button(page, "Review and publish").click();
  await button(page, "Publish").click();
  await expect(page.getByText("Version 1 is published.")).toBeVisible();
  expect(clicks).toBe(8);

  await link(page, "Texts and code").click();
  await tab(page, "Settings").click();
  await field(page, "Tags").fill("sums");
  // Another editor saves first. Both changes are kept.
  const definitionPath = `/api/v1/problems/${slug}/draft/definition`;
  const theirs = await instructor.ok(`GET ${definitionPath}`);
  theirs.definition.manifest.points = 42;
  await instructor.ok(`PUT ${definitionPath}`, theirs);
  await button(page, "Save to the draft").click();
  await button(page, "Combine and save").click();
  await expect(page.getByText("All changes are saved.")).toBeVisible();
  await expect(field(page, "Points")).toHaveValue("42");
  await expectAccessible(page);

  await link(page, "Tests").click();
  await button(page, "Add a test").click();
  await input.fill("[2, 1]");
  await field(page, "Expected value (optional)").fill("4");
  await button(page, "Add the test").click();
  await expect(page.getByRole("main").getByRole("alert")).toContainText(
    "given as 4, but the reference solution returns 3",
  );
  await field(page, "Expected value (optional)").fill("3");
  await button(page, "Add the test").click();
  await expect(page.getByText("1 visible test and 2 hidden")).toBeVisible();

  await button(page, "Paste or upload").click();
  await dialog.getByRole("textbox").fill("numbers = [5]\nnumbers = [100]");
  await button(page, "Preview").click();
  await expect(dialog.getByRole("alert")).toContainText("Line 2: numbers[0] must be at most 99");
  const buffer = Buffer.from(
    "\uFEFFname;numbers\r\nfive;[5]\r\nagain;[1,2]\r\nnone;[]\r\n",
    "utf16le",
  );
  await dialog
    .locator("input[type=file]")
    .setInputFiles({ name: "tests.csv", mimeType: "text/csv", buffer });
  await button(page, "Preview").click();
  await expect(dialog).toContainText("Same as small");
  await button(page, "Add 2 tests").click();
  await button(page, "Move none up").click();
  await expect(page.getByRole("main").getByRole("listitem")).toHaveText([
    /small/,
    /7,8/,
    /2,1/,
    /none/,
    /five/,
  ]);
  await expectAccessible(page);

  await button(page, "Generate").click();
  await expect(button(page, "Add to the draft")).toBeDisabled();
  await field(page, "Every input within the ranges is legal").check();
  await button(page, "Add to the draft").click();
  await expect(dialog).toContainText(/Added \d+ tests/);
  await button(page, "Close").click();
  await button(page, "Review and publish").click();
  await button(page, "Publish").click();
  await expect(link(page, "rejudge them")).toBeVisible();
  expect(await instructor.ok(`GET /api/v1/problems/${slug}`)).toMatchObject({ points: 42 });

  await link(page, "Versions").click();
  await button(page, "Go back to this").click();
  await button(page, "Go back to version 1").click();
  await expect(page.getByText("Went back to version 1")).toBeVisible();
  expect((await instructor.ok(`GET /api/v1/problems/${slug}`)).hiddenTestCount).toBe(1);
  await instructor.ok(`PATCH /api/v1/problems/${slug}/sharing`, { isPublic: false });
});

test.describe("on a phone, in Arabic", () => {
  test.use(PHONE);
  test("the pages of a problem fit and are accessible", async ({ page }) => {
    test.slow();
    await signInAs(page, "instructor");
    await page.goto("/ar/teach");
    await expect(heading(page, messages("ar", "authoring").list.title)).toBeVisible();
    for (const part of ["", "/tests", "/edit"]) {
      await page.goto(`/ar/teach/valid-sudoku${part}`);
      await expectAccessible(page);
    }
  });
});
