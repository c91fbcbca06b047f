import { expect } from "@playwright/test";
import { zipBytes } from "../judge/zips.ts";
import { RIGHT, SHAPES } from "../snippets/shapes.ts";
import { button, expectAccessible, openTestForm, signInAs, tab, test, writeCode } from "./site.ts";

test("an author adds a snippet, and a learner runs the examples and one of their own", async ({
  page,
}) => {
  const teacher = await signInAs(page, "instructor");
  const slug = `shapes-${crypto.randomUUID()}`;
  const manifest = { "problem.yaml": `slug: ${slug}\n${SHAPES["problem.yaml"]}` };
  await teacher.ok("POST /api/v1/imports", await zipBytes({ ...SHAPES, ...manifest }));

  await page.goto(`/en/teach/${slug}/tests`);
  const form = await openTestForm(page);
  await form.getByLabel("Test code").fill("print(aera(7, 7))");
  await button(page, "Add the test").click();
  await expect(form.getByRole("alert")).toContainText("The test uses “aera”");
  await form.getByLabel("Test code").fill("print(area(7, 7))");
  await button(page, "Add the test").click();
  await expect(page.getByText("49↵", { exact: true })).toBeVisible();

  await page.goto(`/en/problems/${slug}`);
  await expect(page.getByRole("article")).toContainText("Width? 4");
  await writeCode(page, `print("My demo")\n${RIGHT.replace("*", "+")}`);
  await button(page, "Run").click();
  await expect(page.locator("mark")).toHaveText(["5", "6"]);
  await expect(page.getByText("Also printed, and not compared")).toBeVisible();
  await expectAccessible(page);

  await tab(page, "Tests").click();
  await button(page, "Add a test").click();
  await page.getByRole("textbox", { name: "Test code" }).fill("print(area(400, 21))");
  await button(page, "Run this case").click();
  await expect(page.locator("pre", { hasText: "421" })).toBeVisible();
});
