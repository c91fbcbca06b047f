import { expect } from "@playwright/test";
import {
  button,
  expectAccessible,
  heading,
  messages,
  PHONE,
  signInAs,
  tab,
  test,
  writeCode,
} from "./site.ts";

const BOXES_ADDED = `def isValidSudoku(board):
    seen = set()
    for r in range(9):
        for c in range(9):
            digit = board[r][c]
            if digit == ".":
                continue
            box = r // 3 + c // 3
            for key in (f"r{r}:{digit}", f"c{c}:{digit}", f"b{box}:{digit}"):
                if key in seen:
                    return False
                seen.add(key)
    return True`;

const SHARED_ROWS = `function fib(n) {
  return n < 2 ? n : fib(n - 1) + fib(n - 2);
}
function isValidSudoku(board) {
  const grid = Array(3).fill([0, 0, 0]);
  grid[0][1] = fib(4);
  console.log("<b>done</b>");
  return grid;
}`;

test.describe("in Arabic on a phone", () => {
  test.use(PHONE);

  test("a wrong answer leads to the step where two boxes get one number", async ({ page }) => {
    const [t, workspace, results] = ["stepping", "workspace", "results"].map((name) =>
      messages("ar", name),
    );
    await signInAs(page, "learner");
    await page.goto("/ar/problems/valid-sudoku?language=python");
    await writeCode(page, BOXES_ADDED);
    await button(page, workspace.submit).click();
    await expect(heading(page, results.verdicts.wrong_answer)).toBeVisible();
    const smallInput = page.getByRole("region", { name: results.search.found });
    await smallInput.getByRole("button", { name: t.title }).click();

    const steps = page.getByRole("region", { name: t.title });
    const line = steps.locator("[aria-current=step]");
    const cell = steps.locator("[aria-current=location]");
    const box = steps.getByRole("listitem").filter({ has: button(page, "box") });
    const markedBox = () =>
      cell.evaluate((one: HTMLTableCellElement) =>
        [one.closest("tr").sectionRowIndex, one.cellIndex - 1].map((at) => Math.floor(at / 3)),
      );
    await button(page, t.workBack).click();
    await expect(line).toContainText("return False");
    await page.goBack();
    await expect(smallInput).toBeVisible();
    await button(page, workspace.backToSteps).click();
    await button(page, t.moves.last).click();
    await expect(steps.locator("pre")).toHaveText(["false", "true"]);
    await button(page, t.moves.back).click();
    await expect(line).toContainText("return False");
    const [band, stack] = await markedBox();
    await expect(box).toHaveText(`box = ${band + stack}`);
    for (const part of [line, cell, box, button(page, t.moves.next)])
      await expect(part).toBeInViewport({ ratio: 0.9 });
    await expectAccessible(page);

    // It has had that number since the other digit, which is in another box.
    await button(page, "box").click();
    await button(page, t.follow.change.last).click();
    await expect(box).toHaveText(`box = ${band + stack} (${t.changed})`);
    expect(await markedBox()).not.toEqual([band, stack]);

    await button(page, t.edit).click();
    await expect(page.locator(".cm-line.step-line")).toContainText("for key in");
    await writeCode(page, BOXES_ADDED.replace("r // 3", "r // 3 * 3"));
    await button(page, workspace.backToSteps).click();
    await button(page, t.again).click();
    await button(page, t.moves.last).click();
    await expect(steps.locator("pre")).toHaveText(["true", "true"]);
  });
});

test("the keyboard walks through calls and shared rows, after a cut network", async ({ page }) => {
  await page.goto("/en/problems/valid-sudoku");
  await writeCode(page, SHARED_ROWS);
  await page.route("**/traces", (route) => route.abort(), { times: 1 });
  await button(page, "Step through").click();
  await button(page, "Try again").click();

  const steps = page.getByRole("region", { name: "Step through" });
  const caption = steps.getByRole("status");
  await expect(caption).toHaveText("isValidSudoku is called.");
  for (const key of ["ArrowRight", "ArrowRight", "Shift+ArrowRight"])
    await page.keyboard.press(key);
  await expect(caption).toHaveText("Line 6 has run. Line 7 is next.");
  await expect(page.locator(".monaco-editor .step-line")).toBeVisible();
  await expect(steps.getByText("same object as grid[0]")).toHaveCount(2);
  await expect(steps.getByRole("cell", { name: "3 (just changed)" })).toHaveCount(3);

  await button(page, "Call tree").click();
  await button(page, "fib(3) → 2").click();
  await expect(steps.getByRole("list", { name: "Call stack" }).getByRole("button")).toHaveCount(3);
  await page.keyboard.press("Shift+ArrowUp");
  await expect(caption).toHaveText("fib returns 2.");
  await expectAccessible(page);
  await page.keyboard.press("End");
  await expect(steps.getByText("<b>done</b>", { exact: true })).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(tab(page, "Steps")).toBeHidden();
  await expect(button(page, "Step through")).toBeFocused();

  await writeCode(page, "function isValidSudoku() {\n  for (let i = 0; ; ) i++;\n}");
  await button(page, "Step through").click();
  await expect(steps.getByText("The recording was cut")).toBeVisible();
  await page.getByRole("slider", { name: "Timeline" }).fill("40000");
  await expect(steps.getByText(/^i = \d{5}/)).toBeVisible();

  await page.getByLabel("Programming language").selectOption("cpp");
  await expect(steps.getByText("The editor holds other code by now.")).toBeVisible();
  await expect(button(page, "Step through")).toBeHidden();
});
