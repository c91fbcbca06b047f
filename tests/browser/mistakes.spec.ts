import { expect } from "@playwright/test";
import { button, editor, expectAccessible, PHONE, test, writeCode } from "./site.ts";

const SUDOKU = "problems/valid-sudoku?language=python";
const SLIP = "def isValidSudoku(board: List[str]):\n    seen = defaultdict(set)\n    return baord";

test("Monaco marks a slip and completes the signature, and a run explains it", async ({ page }) => {
  await page.goto(`/en/${SUDOKU}`);
  await writeCode(page, SLIP);
  const marks = page.locator(".squiggly-error");
  await expect(marks).toHaveCount(1);
  await marks.hover({ force: true });
  await expect(page.locator(".monaco-hover").first()).toContainText("Did you mean board?");

  await button(page, "Run").click();
  await expect(page.getByRole("tabpanel").getByText("Did you mean board?").last()).toBeVisible();

  await writeCode(page, "import os\nunused=1");
  await expect(marks).toHaveCount(0);
  await page.keyboard.type("\nisVal");
  await expect(page.locator(".suggest-widget")).toContainText("isValidSudoku");
  await page.keyboard.press("Tab");
  await expect(editor(page)).toContainText("isValidSudoku");
});

test("the editor works when the linter can't be fetched, and tries again", async ({ page }) => {
  const refused = Promise.withResolvers();
  await page
    .context()
    .route("**/*.wasm", (route) => route.abort().then(refused.resolve), { times: 1 });
  await page.goto(`/en/${SUDOKU}`);
  const ended = page.waitForEvent("worker", (worker) => worker.url().includes("python"));
  await writeCode(page, "if True");
  await (await ended).waitForEvent("close");
  await refused.promise;
  await writeCode(page, "if False");
  await expect(page.locator(".squiggly-error")).toHaveCount(1);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the first mistake is spelt out in Arabic, and names are completed", async ({ page }) => {
    await page.goto("/ar/problems/greet-a-guest?language=python");
    await page.getByRole("tab").nth(1).click();
    await writeCode(page, "seen = defaultdict(set)");
    await expect(page.locator(".cm-lintRange-error")).toHaveText("defaultdict");
    await expect(page.getByText("from collections import defaultdict")).toContainText(
      "يجب استيراد",
    );
    await writeCode(page, "for n in range(3)\n    print(n)");
    await expect(page.getByText("يجب أن ينتهي بنقطتين")).toBeVisible();
    await expectAccessible(page);

    await page.goto(`/ar/${SUDOKU}`);
    await page.getByRole("tab").nth(1).click();
    await writeCode(page, "x = 1");
    await page.keyboard.type(" + bo");
    await page.getByRole("option", { name: "board" }).tap();
    await expect(editor(page)).toHaveText("x = 1 + board");
  });
});
