import { expect } from "@playwright/test";
import { importConsoleProblem } from "../judge/console-problem.ts";
import { button, expectAccessible, openTestForm, signInAs, tab, test, writeCode } from "./site.ts";

const SUM = `import sys
print("Hi,", input("Name: "))
print(sum(map(int, sys.stdin)))`;

test("a learner types to a program, and sees where its output first differs", async ({ page }) => {
  const slug = await importConsoleProblem(await signInAs(page, "instructor"));
  let isCut = false;
  await page.route("**/runs/terminal", (route) => (isCut ? route.abort() : route.continue()));
  await page.goto(`/en/problems/${slug}?language=python`);
  await expect(page.getByRole("article").locator("pre")).toHaveText("Type a word: Hello\nhello\n");
  await writeCode(page, SUM);
  await button(page, "Run").click();

  const screen = page.getByRole("log");
  await expect(screen).toHaveText("Name: ");
  const line = page.getByRole("textbox", { name: "Input for your program" });
  await expect(line).toBeFocused();
  isCut = true;
  await line.pressSequentially("Sara\n");
  await expect(screen).toHaveText("Name: Sara");
  await expect(button(page, "Try again")).toBeVisible();
  isCut = false;
  await button(page, "Try again").click();
  await expect(screen).toContainText("Hi, Sara");
  await screen.click();
  await page.keyboard.type("1\n2\n39");
  await expectAccessible(page);

  await writeCode(page, "print(input())");
  await expect(page.getByText("Run again to try your changes")).toBeVisible();
  await screen.click();
  await page.keyboard.press("Control+D");
  await expect(screen).toHaveText("Name: Sara\nHi, Sara\n1\n2\n39\n42\n");
  await expect(page.getByText("The program has ended.")).toBeVisible();

  await button(page, "Try the tests").click();
  await expect(page.getByText("Capital and small letters differ.").last()).toBeVisible();
  await expect(page.locator("mark")).toHaveText(["H", "h"]);
  await expectAccessible(page);

  await button(page, "Run").click();
  await expect(tab(page, "Terminal")).toHaveAttribute("aria-selected", "true");
  await line.pressSequentially("Again\n");
  await expect(screen).toHaveText("Again\nAgain\n");
});

test("an author pastes a transcript as a test", async ({ page }) => {
  const slug = await importConsoleProblem(await signInAs(page, "instructor"));
  await page.goto(`/en/teach/${slug}/tests`);
  const form = await openTestForm(page);
  await form.getByLabel("Given as").selectOption("transcript");
  const transcript = form.getByRole("textbox", { name: "Transcript" });
  await transcript.fill("Word: <<Pasted>>\nPasted");
  await button(page, "Add the test").click();
  await expect(form.getByRole("alert")).toContainText("printed “pasted” where “Pasted”");
  await transcript.fill("Word: <<Pasted>>\npasted");
  await button(page, "Add the test").click();
  await expect(page.getByText("pasted↵", { exact: true })).toBeVisible();
});
