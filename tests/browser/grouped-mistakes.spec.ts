import { expect } from "@playwright/test";
import { BOX_BLIND_SUDOKU, filed } from "../site/attempts.ts";
import { classOf } from "./class-of.ts";
import { button, expectAccessible, link, openDialog, shareSession, test } from "./site.ts";

// No other test makes this mistake, so none meets the answer that is kept here.
const NO_NINES = filed("valid-sudoku", "wrong_answer/misses-nine.js");

test("an instructor answers a group once, and keeps the answer for the next learner", async ({
  page,
}) => {
  const { id, teacher, learners } = await classOf(page, "Ada", "Bob", "Cy");
  const [ada, bob, cy] = learners;
  const [startsAt, endsAt] = [-1, 1].map((hours) => new Date(Date.now() + hours * 3_600_000));
  const round = await teacher.ok(`POST /api/v1/classes/${id}/rounds`, {
    ...{ kind: "assignment", title: "Week 1", timeZone: "UTC", startsAt, endsAt },
    problems: [{ slug: "valid-sudoku" }],
  });
  const first = await ada.submit(NO_NINES);
  await bob.submit(NO_NINES);
  await cy.submit(BOX_BLIND_SUDOKU);

  await page.goto(`/en/rounds/${round.id}`);
  await link(page, "Mistakes").click();
  await expect(page.getByRole("heading", { level: 2 })).toHaveText(["2 learners", "1 learner"]);
  await expect(page.getByRole("figure")).toHaveCount(2);
  await button(page, "Answer").first().click();
  await page.getByLabel("Name of the mistake").fill("miss the nines");
  await page.getByLabel("Your answer").fill("What about a **9**?");
  await page.getByLabel("Keep it on the problem").check();
  await button(page, "Send to 2 learners").dblclick();
  await expect(page.getByRole("heading", { name: "2 learners miss the nines" })).toBeVisible();
  await expect(page.getByText("Answer sent to 2 of 2")).toBeVisible();
  await expectAccessible(page);
  const comments = await ada.ok(`GET /api/v1/submissions/${first.id}/comments`);
  expect(comments.rows).toMatchObject([{ text: "What about a **9**?" }]);

  await page.goto("/en/teach/valid-sudoku");
  const dialog = await openDialog(page, "Edit the answer to “miss the nines”");
  await dialog.getByLabel("Your answer").fill("Count up to **nine**.");
  await button(page, "Save").click();
  await expect(page.locator("strong", { hasText: "nine" })).toBeVisible();

  await shareSession(page, cy);
  await page.goto(`/en/submissions/${(await cy.submit(NO_NINES)).id}`);
  const answer = page.getByRole("region", { name: "An instructor on this mistake" });
  await expect(answer).toContainText("Count up to nine.");

  await shareSession(page, teacher);
  await page.goto("/en/teach/valid-sudoku");
  await openDialog(page, "Remove the answer to “miss the nines”");
  await page.evaluate(() => {
    window.clicks = 0;
    document.addEventListener("click", () => window.clicks++);
  });
  await button(page, "Remove the answer").dblclick();
  await expect(page.getByText("Count up to nine.")).toBeHidden();
  // The second did not reach what the dialog had covered.
  expect(await page.evaluate(() => window.clicks)).toBe(1);
});
