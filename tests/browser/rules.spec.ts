import { expect } from "@playwright/test";
import { beginProblem } from "./begin-problem.ts";
import { button, editor, expectAccessible, tab, test, writeCode } from "./site.ts";

test("an author sets rules and a Python validator, and a learner is held to them", async ({
  page,
}) => {
  test.slow();
  const { owner, slug, draft, publish } = await beginProblem(page);
  await page.goto(`/en/teach/${slug}/edit`);
  const loop = page.getByRole("combobox", { name: "A loop" });
  await expect(async () => {
    await tab(page, "Settings").click();
    await expect(loop).toBeVisible({ timeout: 1000 });
  }).toPass();
  await loop.selectOption("Forbidden");
  const calls = page.getByRole("textbox", { name: "Forbidden functions and methods" });
  await calls.fill("Math.imul");
  await button(page, "Save to the draft").click();
  await expect(calls).toHaveAccessibleDescription(/Give the name alone/);
  await calls.fill("imul, .reduce");
  await expectAccessible(page);

  await tab(page, "Tools").click();
  await button(page, "Write one").first().click();
  await page.getByRole("combobox", { name: "Language" }).selectOption("Python");
  await expect(editor(page)).toContainText("def validate");
  await button(page, "Save to the draft").click();
  await expect(page.getByText("All changes are saved.")).toBeVisible();
  expect((await owner.ok(`GET ${draft}/definition`)).definition).toMatchObject({
    manifest: { rules: { mayNotUse: ["loop"], mayNotCall: ["imul", "reduce"] } },
    toolLanguages: { validator: "python" },
  });
  await publish();

  await page.goto(`/en/problems/${slug}`);
  await expect(page.getByText("Don't use a loop.")).toBeVisible();
  await expect(page.getByText("Don't call imul, reduce.")).toBeVisible();
  await writeCode(page, "function twice(n) {\nreturn Math.imul(n, 2);\n}");
  await button(page, "Run").click();
  await expect(page.getByText("Line 2 uses “imul”")).toBeVisible();
});
