import { expect } from "@playwright/test";
import { gzipSync } from "node:zlib";
import { filed, RIGHT_SUDOKU, sudokuWith } from "../site/attempts.ts";
import {
  button,
  editor,
  heading,
  PHONE,
  shareSession,
  signInAs,
  tab,
  test,
  writeCode,
} from "./site.ts";

const SUDOKU = "/en/problems/valid-sudoku";

test("code and hints survive a reload, both kinds of language change, signing in and a new device", async ({
  page,
  browser,
}) => {
  await page.goto(SUDOKU);
  await writeCode(page, "// mine");
  await button(page, "Open hint 1").click();
  await expect(page.getByText("1 of 3 opened")).toBeVisible();
  await page.getByRole("combobox").selectOption("typescript");
  await expect(editor(page)).toContainText("board: string[]");
  await page.getByRole("combobox").selectOption("javascript");
  await button(page, "Language of the site").click();
  await page.getByRole("link", { name: "العربية" }).click();
  await expect(page).toHaveURL("/ar/problems/valid-sudoku");
  await expect(editor(page)).toContainText("// mine");

  const learner = await signInAs(page, "learner");
  const saved = page.waitForResponse("**/my-work/javascript");
  await page.reload();
  await saved;
  await expect(page.getByText("فُتح")).toContainText(/[1١]/);
  const phone = await browser.newPage(PHONE);
  await shareSession(phone, learner);
  await phone.goto(page.url());
  await expect(editor(phone)).toContainText("// mine");
  await phone.close();
});

test("a dropped connection submits nothing twice", async ({ page }) => {
  const learner = await signInAs(page, "learner");
  await page.goto(SUDOKU);
  await writeCode(page, RIGHT_SUDOKU.source);
  let answersToLose = 2;
  await page.route("**/events", (route) => route.abort());
  await page.route("**/api/v1/submissions?wait=*", async (route) => {
    const response = await route.fetch();
    await (answersToLose-- > 0 ? route.abort() : route.fulfill({ response }));
  });
  await button(page, "Submit").click();
  await expect(page.getByText("No connection")).toBeVisible();
  await expect(heading(page, "Accepted")).toBeVisible();
  expect((await learner.ok("GET /api/v1/submissions")).rows).toHaveLength(1);
});

test("a Run straight after a paste has the pasted code", async ({ page }) => {
  await page.goto(SUDOKU);
  await page.evaluate(() => {
    const runKey = new KeyboardEvent("keydown", { key: "Enter", ctrlKey: true });
    // After React has drawn and before any other task, as a busy browser delivers the next key.
    const press = () =>
      Promise.resolve()
        .then()
        .then(() => dispatchEvent(runKey));
    addEventListener("paste", press, { capture: true });
  });
  const run = page.waitForRequest("**/api/v1/runs");
  await writeCode(page, RIGHT_SUDOKU.source);
  expect((await run).postDataJSON().source).toBe(RIGHT_SUDOKU.source);
});

test("with more own tests than a run takes, the first ones run", async ({ page }) => {
  const learner = await signInAs(page, "learner");
  const board = JSON.stringify(Array(9).fill("........."));
  const source = JSON.stringify(Array(18).fill({ board }));
  await learner.ok("PUT /api/v1/problems/valid-sudoku/my-work/tests", { source, revision: 0 });
  await page.goto(SUDOKU);
  await writeCode(page, RIGHT_SUDOKU.source);
  await expect(page.getByText("Run tries the first 20 cases")).toBeVisible();
  await expect(button(page, "Add a test")).toBeDisabled();
  await button(page, "Run").click();
  await expect(page.getByRole("img", { name: "Accepted" })).toHaveCount(20);
});

test("an error is shown at its line, with the declared types and what was printed", async ({
  page,
}) => {
  await page.goto(SUDOKU);
  await writeCode(page, sudokuWith('console.log("<i>seen</i>");\nboard[0].map(Number);').source);
  await button(page, "Run").click();
  const result = page.getByRole("tabpanel", { name: "Result" });
  await expect(result).toContainText(/types of its parameters are: \W?board: string\[\]/);
  await expect(result).toContainText("<i>seen</i>");
  await expect(page.locator(".squiggly-error")).toBeAttached();
  await button(page, "Error at line 3").click();
  await expect(page.locator(".active-line-number")).toHaveText("3");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(page.getByRole("separator").last()).toBeFocused();
});

test("a test is made by typing into the grid, and a broken one is refused by name", async ({
  page,
}) => {
  await page.goto(SUDOKU);
  await writeCode(page, RIGHT_SUDOKU.source);
  await button(page, "Add a test").click();
  await page.getByRole("textbox", { name: "Row 0, column 0" }).click();
  await page.keyboard.insertText("٩");
  const board = page.getByRole("textbox", { name: "board: string[]" });
  await expect(board).toHaveValue(/"919\./);
  await expect(page.getByText("Row 0 holds 9 twice")).toBeVisible();
  await board.fill('["123"]');
  await button(page, "Run").click();
  await expect(page.getByRole("main").getByRole("alert")).toContainText("9 rows");
});

test("hints open one at a time and stay open; the editorial waits behind a step", async ({
  page,
}) => {
  await signInAs(page, "learner");
  await page.goto(SUDOKU);
  await expect(editor(page)).toBeVisible();
  await expect(page.getByText("0 of 3 opened")).toBeVisible();
  await button(page, "Open hint 1").click();
  await expect(page.getByText("1 of 3 opened")).toBeVisible();
  await page.getByRole("link", { name: "Problems", exact: true }).click();
  await expect(page.getByRole("searchbox")).toBeVisible();
  await page.goBack();
  await expect(button(page, "Open hint 2")).toBeVisible();
  await page.reload();
  await expect(editor(page)).toBeVisible();
  await expect(button(page, "Open hint 2")).toBeVisible();
  await tab(page, "Editorial").click();
  await expect(heading(page, "Common mistakes")).toHaveCount(0);
  await button(page, "Show the editorial").click();
  await tab(page, "Python").first().click();
  await expect(page.getByRole("tabpanel", { name: "Python" })).toContainText("def isValidSudoku");
});

test("a learner's tour of a million squares is drawn", async ({ page }) => {
  await signInAs(page, "learner");
  await page.goto("/en/problems/big-closed-tour");
  await expect(editor(page)).toBeVisible();
  await page.getByRole("combobox").selectOption("typescript");
  await writeCode(page, filed("big-closed-tour", "reference.ts").source);
  await button(page, "Add a test").click();
  await page.getByRole("textbox", { name: "rows" }).fill("۱۰۰۰");
  await page.getByRole("textbox", { name: "cols" }).fill("1000");
  await button(page, "Run").click();
  await page.getByRole("tab", { name: "Accepted Case 4" }).click();
  await expect(page.getByText("A closed tour of 1,000,000 squares")).toBeVisible();
});

test("the statement is readable with at most 250 KB of script before the editor", async ({
  page,
}) => {
  const scripts: Promise<Buffer>[] = [];
  page.on("response", (response) => {
    if (response.request().resourceType() === "script") scripts.push(response.body());
  });
  await page.route("**/monaco/**", (route) => route.abort());
  await page.goto(SUDOKU, { waitUntil: "networkidle" });
  await expect(heading(page, "Constraints")).toBeVisible();
  const sizes = (await Promise.all(scripts)).map((script) => gzipSync(script).length);
  expect(sizes.length).toBeGreaterThan(2);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(250_000);
});

test("search finds a Persian title typed with Arabic letters", async ({ page }) => {
  await page.goto("/fa/problems", { waitUntil: "networkidle" });
  await page.getByRole("searchbox").fill("سودوكوي مُعتبر");
  await expect(page.getByRole("listitem").first()).toContainText("سودوکوی معتبر");
  await expect(page.locator('a[href$="/knights-tour"]')).toHaveCount(0);
});

test("a submission goes from its page into the editor, and a rejudge reaches the open workspace", async ({
  page,
}) => {
  const teacher = await signInAs(page, "instructor");
  const slug = `same-${Date.now()}`;
  const problem = `/api/v1/problems/${slug}`;
  const signature = { name: "same", parameters: [{ name: "n", type: "int" }], returns: "int" };
  const outline = { slug, titles: { en: "Same" }, signature, language: "javascript" };
  await teacher.ok("POST /api/v1/problems", outline);
  const draft = await teacher.ok(`GET ${problem}/draft/definition`);
  draft.definition.reference.source = "const same = (n) => n;";
  draft.definition.content = { en: { statement: "Return it." } };
  await teacher.ok(`PUT ${problem}/draft/definition`, draft);
  await teacher.ok(`POST ${problem}/draft/tests`, { visibility: "visible", input: { n: 1 } });
  const { revision } = await teacher.ok(`GET ${problem}/draft`);
  await teacher.ok(`POST ${problem}/draft/publish`, { revision });
  const source = "const same = () => 1;";
  const { id } = await teacher.submit({ problem: slug, language: "javascript", source });

  await page.clock.install();
  await page.goto(`/en/submissions/${id}`, { waitUntil: "networkidle" });
  await button(page, "Edit this code").click();
  await page.getByRole("dialog").getByRole("button", { name: "Edit this code" }).click();
  await expect(editor(page)).toContainText(source);
  await page.goto(`/en/problems/${slug}?language=python`);
  await expect(page).toHaveURL(`/en/problems/${slug}`);
  await page.getByRole("link", { name: "Top solvers" }).click();
  await expect(page).toHaveURL(/leaderboard$/);
  await page.goBack();
  await expect(editor(page)).toContainText(source);
  await button(page, "Submit").click();
  await expect(heading(page, "Accepted")).toBeVisible();

  await teacher.ok(`POST ${problem}/tests`, { visibility: "hidden", input: { n: 2 } });
  const rejudge = `/api/v1/rejudges/${(await teacher.ok(`POST ${problem}/rejudges`, {})).id}`;
  await expect(() => teacher.ok(`POST ${rejudge}/apply`)).toPass();
  await expect(async () => {
    await page.clock.fastForward(60_000);
    await expect(heading(page, "Wrong answer")).toBeVisible({ timeout: 1000 });
  }).toPass();
  await expect(page.getByText("Solved", { exact: true })).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a wrong tour is drawn in view, and its code opens in the editor", async ({ page }) => {
    const wrong = filed("knights-tour", "wrong_answer/no-fallback.js");
    await (await signInAs(page, "learner")).submit(wrong);
    await page.goto("/en/problems/knights-tour");
    await expect(editor(page)).toBeAttached();
    await tab(page, "History").click();
    await page.getByRole("button", { name: /Wrong answer/ }).click();
    await expect(page.getByRole("figure")).toBeInViewport({ ratio: 1 });
    await button(page, "Edit this code").click();
    await page.getByRole("dialog").getByRole("button", { name: "Edit this code" }).click();
    await expect(editor(page)).toBeVisible();
    await expect(editor(page)).toContainText(wrong.source.split("\n")[0]);
  });
});
