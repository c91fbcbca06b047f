import { expect } from "@playwright/test";
import { importUnitProblem } from "../site/unit-problem.ts";
import { button, editor, expectAccessible, openDialog, signInAs, test, writeCode } from "./site.ts";

test("an author writes unit tests, and a learner sees which fail and why", async ({ page }) => {
  test.slow();
  const owner = await signInAs(page, "instructor");
  const slug = await importUnitProblem(owner);
  await owner.ok(`PATCH /api/v1/problems/${slug}/sharing`, { isPublic: false });
  await page.goto(`/en/teach/${slug}/tests`);
  await expect(editor(page)).toContainText("test_three");

  await button(page, "New hidden file").click();
  await expect(editor(page)).toContainText("test_a_negative_number");
  await (await openDialog(page, "Rename")).getByLabel("File name").fill("test_basics.py");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toContainText("already a file named");
  await page.getByLabel("File name").fill("test_secret.py");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("tab", { name: "test_secret.py" })).toBeVisible();

  const buffer = Buffer.from("\uFEFFx = 1\r\ndef test_broken(:\r\n", "utf16le");
  const file = { name: "test_old.py", mimeType: "text/plain", buffer };
  await page.locator("input[type=file]").first().setInputFiles(file);
  await expect(editor(page)).toContainText("test_broken");
  await button(page, "Save to the draft").click();
  await expect(page.getByText("tests/visible/test_old.py:2")).toBeVisible({ timeout: 20_000 });
  await (await openDialog(page, "Delete the file")).getByText("Delete the file").last().click();
  await button(page, "Save to the draft").click();
  const found = page.getByRole("list", { name: "Tests found" }).getByRole("listitem");
  await expect(found).toHaveText([/two/, /three/, /small.*Hidden/, /Weight 2.*below zero/]);
  await expectAccessible(page);
  await button(page, "Review and publish").click();
  await button(page, "Publish").click();
  await expect(page.getByText("Version 2 is published.")).toBeVisible();

  await page.goto(`/en/problems/${slug}`);
  await expect(page.getByRole("figure", { name: "test_basics.py" })).toContainText("double(3)");
  await writeCode(page, "\ndef double(n): return n * n");
  await button(page, "Run").click();
  const rows = page.getByRole("list", { name: "Test cases" }).getByRole("listitem");
  await expect(rows).toHaveText([/test_three.*assert double\(3\) == 6Yours9Expected6/, /test_two/]);
  await expect(button(page, "It calls your code at line 2")).toBeVisible();
  await expectAccessible(page);

  await writeCode(page, "def double(n): return 2 * abs(n)");
  await button(page, "Submit").click();
  await expect(page.getByText("Does your code work below zero?")).toBeVisible();
});
