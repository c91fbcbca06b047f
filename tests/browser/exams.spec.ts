import { expect } from "@playwright/test";
import { filed } from "../site/attempts.ts";
import { classOf } from "./class-of.ts";
import {
  button,
  editor,
  expectAccessible,
  link,
  openDialog,
  shareSession,
  test,
  writeCode,
} from "./site.ts";

const inMinutes = (minutes: number) => new Date(Date.now() + minutes * 60_000).toISOString();
// Withholding reaches visitors, so this is not a problem that other tests open as one.
const RIGHT = filed("balanced-brackets", "accepted/stack.js");

test("a learner sits a closed exam, and sees the result when it is released", async ({ page }) => {
  const { id: classId, teacher, learners } = await classOf(page, "Ada");
  const [ada] = learners;
  const settings = {
    kind: "assignment",
    title: "Midterm",
    timeZone: "UTC",
    startsAt: inMinutes(-60),
    endsAt: inMinutes(600),
    problems: [{ slug: RIGHT.problem }],
  };
  const { id } = await teacher.ok(`POST /api/v1/classes/${classId}/rounds`, settings);
  await page.goto(`/en/rounds/${id}/settings`);
  await page.getByLabel("Timer, in minutes").fill("40");
  await page.getByLabel("Submissions for each problem").fill("2");
  await page.getByLabel("Access code").fill("Blue Fox");
  for (const name of ["Closed book", "Hand in saved code", "Hide results", "Reveal hidden tests"])
    await page.getByLabel(name).check();
  await button(page, "Save the settings").click();
  await expect(page.getByText("Learners can't see their results yet.")).toBeVisible();

  await shareSession(page, await ada.signIn(ada.user.email));
  await page.goto(`/en/problems/${RIGHT.problem}`);
  await writeCode(page, "// notes from before");
  await page.goto(`/en/rounds/${id}`);
  await page.getByLabel("Access code").fill("red fox");
  await button(page, "Start the exam").click();
  await expect(page.getByText("That isn't the access code.")).toBeVisible();
  await page.getByLabel("Access code").fill("bluefox");
  await button(page, "Start the exam").dblclick();
  await expect(page.getByRole("timer")).toContainText(/00:(40|3\d):/);

  await page.goto("/en/problems/valid-sudoku");
  await expect(page).toHaveURL(`/en/rounds/${id}`);
  await page.getByRole("table").getByRole("link").click();
  await expect(page.getByText("2 submissions left")).toBeVisible();
  await expect(editor(page)).toContainText("function");
  await expect(editor(page)).not.toContainText("notes from before");
  await writeCode(page, RIGHT.source);
  await button(page, "Submit").click();
  await expect(page.getByRole("heading", { name: "Result hidden" })).toBeVisible();
  await expect(page.getByText("1 submission left")).toBeVisible();
  await expectAccessible(page);

  await shareSession(page, teacher);
  await page.goto(`/en/rounds/${id}/grades`);
  await expect(page.getByRole("row", { name: /Ada Started 127\.0\.0\.1.*Chrome/ })).toHaveCount(1);
  await expect(page.getByRole("row", { name: /Ada Signed in 127\.0\.0\.1/ })).toHaveCount(1);
  await openDialog(page, "Adjust the grades of Ada");
  await page.getByLabel("Time factor in Midterm").fill("1.5");
  await button(page, "Set the factor").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  expect((await ada.ok(`GET /api/v1/rounds/${id}`)).timeFactor).toBe(1.5);
  await expect(page.getByRole("img", { name: "Has 1.5 times the time" })).toBeVisible();

  await teacher.ok(`PUT /api/v1/rounds/${id}`, { ...settings, endsAt: inMinutes(0) });
  await page.goto(`/en/rounds/${id}`);
  const dialog = await openDialog(page, "Release the results");
  await dialog.getByRole("button", { name: "Release the results" }).click();
  await expect(button(page, "Release the results")).toHaveCount(0);
  await expect(page.getByText("Learners can't see their results yet.")).toBeHidden();

  await shareSession(page, ada);
  await page.goto(`/en/rounds/${id}`);
  await link(page, "100 of 100").click();
  await expect(page.getByRole("img", { name: "Hidden" }).first()).toBeVisible();
  await page.goto(`/en/problems/${RIGHT.problem}`);
  await expect(await openDialog(page, "Earlier versions")).toContainText("notes from before");
});
