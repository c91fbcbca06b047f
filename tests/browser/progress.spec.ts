import { expect } from "@playwright/test";
import { readFileSync } from "node:fs";
import { BOX_BLIND_SUDOKU, RIGHT_SUDOKU } from "../site/attempts.ts";
import { classOf } from "./class-of.ts";
import { button, expectAccessible, heading, link, openDialog, signInAs, test } from "./site.ts";

test("staff see who is stuck and what they changed, and an admin erases them", async ({ page }) => {
  const name = `Ada ${crypto.randomUUID().slice(0, 8)}`;
  const { id, teacher, learners } = await classOf(page, name, "Bob");
  const [ada, bob] = learners;
  const [startsAt, endsAt] = [-1, 1].map((hours) =>
    new Date(Date.now() + hours * 3_600_000).toISOString(),
  );
  const round = await teacher.ok(`POST /api/v1/classes/${id}/rounds`, {
    ...{ kind: "assignment", title: "Week 1", timeZone: "UTC", startsAt, endsAt },
    problems: [{ slug: "valid-sudoku" }],
  });
  for (const n of [1, 2, 3])
    await ada.submit({ ...BOX_BLIND_SUDOKU, source: `${BOX_BLIND_SUDOKU.source}// idea ${n}\n` });

  await page.goto(`/en/rounds/${round.id}/progress`);
  await expect(page.getByRole("row", { name: "Bob" })).toContainText("Nothing sent");
  await bob.submit(RIGHT_SUDOKU);
  await expect(link(page, "Solved, 1 try")).toBeVisible({ timeout: 30_000 });
  await expectAccessible(page);
  await page.context().setOffline(true);
  await page.getByLabel("State").selectOption("stuck");
  await expect(page.getByText("The site can't be reached")).toBeVisible();
  await page.context().setOffline(false);
  await page.waitForURL("**/progress?state=stuck");
  await link(page, "Stuck, 3 tries").click();
  await expect(
    page.getByRole("list", { name: "Tries" }).getByRole("listitem").first(),
  ).toContainText("-// idea 2+// idea 3");
  await expect(page.getByRole("list", { name: "Tries" })).not.toContainText("@@");
  await expect(link(page, "Open and comment")).toHaveCount(3);
  await page.goBack();
  await expect(page.getByRole("rowheader")).toHaveText([name]);

  await signInAs(page, "admin");
  await page.goto("/en/admin");
  await expect(async () => {
    await page.getByRole("searchbox").fill("");
    await page.getByRole("searchbox").fill(name);
    await expect(page.getByRole("button", { name: /^Erase / })).toHaveCount(1, { timeout: 3000 });
  }).toPass();
  const dialog = await openDialog(page, `Erase ${name}`);
  await expect(dialog).toContainText("Submissions3");
  await dialog.getByRole("checkbox").check();
  await button(page, "Erase for good").click();
  await expect(dialog).toBeHidden();
  expect((await ada.send("GET /api/v1/my-data")).status).toBe(401);

  await page.goto("/en/account");
  await expect(heading(page, "Your data")).toBeVisible();
  // Enabled once the page's scripts have run.
  await expect(page.locator("button[type=submit]").first()).toBeEnabled();
  const download = page.waitForEvent("download");
  await button(page, "Download my data").click();
  const { account } = JSON.parse(readFileSync(await (await download).path(), "utf8"));
  expect(account).toMatchObject([{ role: "admin" }]);
});
