import { expect } from "@playwright/test";
import { mixedTrack } from "../exercism/exercises.ts";
import { zipped } from "../icpc/packages.ts";
import { button, expectAccessible, signInAs, test } from "./site.ts";

test("an instructor chooses from a track, leaves the page, and finds what came in", async ({
  page,
}) => {
  const prefix = `p${Date.now()}`;
  await signInAs(page, "instructor");
  await page.goto("/en/teach");
  await button(page, "Import a problem").click();
  const buffer = await zipped(mixedTrack(prefix), "orchard-main/");
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: `${prefix}.zip`, mimeType: "application/zip", buffer });
  await button(page, "Import").click();
  await expect(page.getByRole("list", { name: "Left out: 1" })).toContainText("config.json:3");
  await page.getByRole("checkbox", { name: "Torn" }).uncheck();
  await expectAccessible(page);
  await button(page, "Import 2 problems").click();
  await expect(page.getByRole("dialog").getByRole("status")).toBeVisible();

  await page.reload();
  const row = page.getByRole("listitem").filter({ hasText: `${prefix}.zip` });
  await expect(row).toContainText("Imported: 1. Unchanged: 0. Left out: 2.", { timeout: 60_000 });
  await expect(row.getByRole("progressbar")).toBeHidden();
  await row.getByRole("button", { name: "Show" }).click();
  await expect(page.getByRole("list", { name: "On the site: 1" })).toContainText(
    `python-${prefix}-crates`,
  );
  await expect(page.getByRole("list", { name: "Left out: 2" })).toContainText("starter");
  await expectAccessible(page);
  await button(page, "Clear this list").click();
  await expect(row).toBeHidden();

  await page.goto(`/en/problems/python-${prefix}-crates`);
  await page.getByText("MIT", { exact: true }).click();
  await expect(page.getByText("Permission is hereby granted")).toBeVisible();
});
