import { expect } from "@playwright/test";
import { BOX_BLIND_SUDOKU, sudokuWith } from "../site/attempts.ts";
import { classOf } from "./class-of.ts";
import { button, expectAccessible, link, shareSession, tab, test, writeCode } from "./site.ts";

const WORKSPACE = "/en/problems/valid-sudoku";

test("a learner asks through a lost reply, staff answer at a line, and both see what is unread", async ({
  page,
}) => {
  const { teacher, learners } = await classOf(page, "Ada");
  const [ada] = learners;
  await shareSession(page, ada);
  await page.goto(WORKSPACE);
  await writeCode(page, sudokuWith("return true;").source);
  await button(page, "Run").click();
  await tab(page, "Ask").click();
  await expect(page.getByLabel("Send the failing input too")).toBeChecked();
  await page.getByLabel("Your question").fill("Why is <b>this</b> **wrong**?");
  await page.route("**/api/v1/conversations", (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await button(page, "Send question").click();
  await expect(page.getByRole("tabpanel", { name: "Ask" }).getByRole("alert")).toBeVisible();
  await button(page, "Send question").dblclick();
  await expect(page.getByText("Why is <b>this</b> wrong?")).toBeVisible();
  await expect(page.getByLabel("Your question")).toHaveValue("");
  expect((await ada.ok("GET /api/v1/conversations")).rows).toHaveLength(1);

  await shareSession(page, teacher);
  await page.goto("/en/classes");
  await link(page, "Inbox: 1 unread").click();
  await page.getByRole("link", { name: /Ada.*Unanswered/ }).click();
  await expect(page.getByText("Failing input")).toBeVisible();
  await expect(link(page, "Inbox")).toBeVisible();
  await button(page, "Comment on line 2").click();
  await page.keyboard.type("It accepts every board.");
  await button(page, "Save as a reply").click();
  await expect(button(page, "Saved")).toBeVisible();
  await expectAccessible(page);

  await page.context().clearCookies();
  await button(page, "Send").click();
  await expect(page.getByRole("main").getByRole("alert")).toContainText(/sign in/i);
  await shareSession(page, teacher);
  await page.reload();
  await expect(page.getByRole("textbox")).toHaveValue("It accepts every board.");
  await button(page, "Send").click();
  await expect(page.getByText("Answered by instructor")).toBeVisible();

  await shareSession(page, ada);
  await page.goto(WORKSPACE);
  await expect(link(page, "Inbox: 1 unread")).toBeVisible();
  await tab(page, "Ask Unread").click();
  await expect(page.getByRole("listitem").getByText("It accepts every board.")).toBeVisible();
  await expect(link(page, "Inbox")).toBeVisible();

  const { id } = await ada.ok("POST /api/v1/submissions", BOX_BLIND_SUDOKU);
  await teacher.ok(`POST /api/v1/submissions/${id}/comments`, { line: 1, text: "And the boxes?" });
  await page.goto(`/en/submissions/${id}`);
  const commented = page.locator("pre:has(mark)");
  await expect(commented.locator("mark")).toHaveText(BOX_BLIND_SUDOKU.source.split("\n")[0]);
  await expect(commented.locator("+ div")).toContainText("And the boxes?");
});
