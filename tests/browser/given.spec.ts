import { expect } from "@playwright/test";
import {
  button,
  editor,
  expectAccessible,
  openDialog,
  signInAs,
  tab,
  test,
  writeCode,
} from "./site.ts";

test.use({ storageState: { cookies: [], origins: [] } });

const READS = "def total():\n    return sum(map(int, open('marks.txt')))";

test("a newcomer's editor opens in Python", async ({ page }) => {
  await page.goto("/en/problems/valid-sudoku");
  await expect(editor(page)).toContainText("def isValidSudoku");
});

test("an instructor begins a snippet problem with a starter, a file and a weighted test", async ({
  page,
}) => {
  const owner = await signInAs(page, "instructor");
  const slug = `marks-${Date.now()}`;
  const draft = `/api/v1/problems/${slug}/draft`;
  const field = (name) => page.getByLabel(name, { exact: true });
  await page.goto("/en/teach");
  await openDialog(page, "New problem");
  await field("Title").fill(slug);
  await page.getByLabel("Tested by").selectOption("snippet");
  await expect(page.getByLabel("Language of your reference solution")).toHaveValue("python");
  await button(page, "Create the problem").click();

  await page.getByRole("textbox", { name: "Statement" }).fill("Add the marks.");
  await writeCode(page, READS);
  await tab(page, "Given to learners").click();
  await button(page, "Write one").click();
  await writeCode(page, "def total():\n    return 0");
  const upload = (name, buffer) =>
    page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer });
  await upload("photo.png", Buffer.from([0x89, 0x50, 0xff]));
  await expect(page.getByText(/photo\.png is not text/)).toBeVisible();
  await upload("marks.txt", Buffer.from("\uFEFF3\r\n4\r\n", "utf16le"));
  await expect(page.getByRole("textbox", { name: "marks.txt" })).toHaveValue("3\n4\n");
  await expectAccessible(page);
  await button(page, "Save to the draft").click();
  await expect(page.getByText("All changes are saved.")).toBeVisible();

  await owner.ok(`POST ${draft}/tests`, {
    visibility: "visible",
    input: { code: "print(total() >= 0)" },
  });
  await owner.ok(`POST ${draft}/tests`, {
    name: "sum",
    visibility: "hidden",
    input: { code: "print(total())" },
  });
  await page.goto(`/en/teach/${slug}/tests`);
  await openDialog(page, "Edit sum");
  await field("Weight (optional)").fill("٣");
  await field("Message (optional)").fill("Read every line.");
  await button(page, "Save to the draft").click();
  await expect(page.getByText("Weight 3")).toBeVisible();
  const { revision } = await owner.ok(`GET ${draft}`);
  await owner.ok(`POST ${draft}/publish`, { revision });

  await signInAs(page, "learner");
  await page.goto(`/en/problems/${slug}`);
  await expect(page.getByRole("link", { name: "marks.txt" })).toBeVisible();
  await expect(editor(page)).toContainText("return 0");
  await button(page, "Submit").click();
  await expect(page.getByText("Read every line.")).toBeVisible();
  await expect(page.getByRole("region", { name: "Score" })).toContainText("0 of 3");
});
