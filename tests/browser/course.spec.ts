import { expect } from "@playwright/test";
import { RIGHT_SUDOKU } from "../site/attempts.ts";
import { PASSWORD } from "../site/client.ts";
import { classOf } from "./class-of.ts";
import { button, expectAccessible, heading, link, openDialog } from "./site.ts";
import { shareSession, test } from "./site.ts";

test.use({ timezoneId: "Europe/Berlin" });

test("a term: a round and a path are set and followed, and the class is copied, archived and deleted", async ({
  page,
}) => {
  const { id, teacher, learners } = await classOf(page, "Ada");
  const [ada] = learners;
  const find = page.getByRole("searchbox", { name: "Find a problem" });
  await page.goto(`/en/classes/${id}/rounds/new`);
  await page.getByLabel("Title", { exact: true }).fill("Week 1");
  await page.getByLabel("Starts").fill("2025-10-14T08:00");
  await page.getByLabel("Due", { exact: true }).fill("2099-10-21T18:00");
  await page.getByLabel("Description").fill("Read **chapter 3** first.");
  await page.getByLabel("Feedback").selectOption("full");
  await find.fill("valid-sudoku");
  await find.press("Enter");
  await find.fill("trees mirror");
  await page.getByRole("button", { name: /mirror-a-tree/ }).click();
  await button(page, "Create the assignment").click();
  await expect(page.locator("strong", { hasText: "chapter 3" })).toBeVisible();

  await page.goto("/en/paths");
  await openDialog(page, "New path");
  await page.getByLabel("Title", { exact: true }).fill("Warm up");
  await page.getByLabel("Add a problem").selectOption("knights-tour");
  await button(page, "Save the path").click();
  await openDialog(page, "Edit Warm up");
  await page.getByLabel("Summary").fill("Before week 1");
  const [path] = (await teacher.ok("GET /api/v1/paths")).rows;
  await teacher.ok(`PUT /api/v1/paths/${path.id}`, { ...path, title: "Warming up" });
  await button(page, "Save the path").click();
  await expect(page.getByLabel("Title", { exact: true })).toHaveValue("Warming up");
  await button(page, "Save the path").click();
  await expect(page.getByRole("listitem")).toContainText("Before week 1");

  const submission = await ada.submit(RIGHT_SUDOKU);
  await teacher.ok(`POST /api/v1/submissions/${submission.id}/comments`, { text: "Well named" });
  await page.context().clearCookies();
  await page.goto("/");
  await link(page, "Sign in").click();
  await page.getByLabel("Email or login").fill(ada.user.email);
  await page.getByLabel("Password").fill(PASSWORD);
  await button(page, "Sign in").click();
  await expect(link(page, "Week 1")).toBeVisible();
  await expect(page.getByText("Well named")).toBeVisible();
  await expectAccessible(page);
  await link(page, "Next problem").click();
  await page.waitForURL(/problems\/mirror-a-tree$/);
  await page.goto("/en/problems");
  await expect(heading(page, "Warming up")).toBeVisible();

  await shareSession(page, teacher);
  await page.goto(`/en/classes/${id}/rounds`, { waitUntil: "networkidle" });
  async function choose(name: string) {
    await button(page, "More about this class").click();
    await button(page, name).click();
    return page.getByRole("dialog").getByRole("button", { name, exact: true });
  }
  await choose("Copy the class");
  await expect(page.getByLabel("Name of the class")).toHaveValue(/^Copy of /);
  await page.getByLabel("Name of the class").fill("Algorithms again");
  await page.getByLabel("The first round starts on").fill("2025-11-04");
  await button(page, "Make the copy").dblclick();
  await expect(heading(page, "Algorithms again")).toBeVisible();
  await expect(page.getByText(/Nov 11, 2099, 6:00.PM/)).toBeVisible();

  await (await choose("Archive the class")).click();
  await expect(button(page, "Restore the class")).toBeVisible();
  await page.goto(`${page.url()}/new`, { waitUntil: "networkidle" });
  await expect(link(page, "Week 1")).toBeVisible();
  await expect(link(page, "New assignment")).toBeHidden();
  const remove = await choose("Delete the class");
  await expect(page.getByText("1 round, with all grades")).toBeVisible();
  await page.getByLabel("I mean to delete").check();
  await remove.click();
  await page.waitForURL(/classes$/);
  expect((await teacher.ok("GET /api/v1/classes")).rows).toMatchObject([{ id }]);
});
