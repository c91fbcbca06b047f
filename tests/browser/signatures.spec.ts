import { expect } from "@playwright/test";
import { button, editor, expectAccessible, openDialog, signInAs, test, writeCode } from "./site.ts";

const box = (within, name) => within.getByRole("textbox", { name, exact: true });
const list = (within, name) => within.getByRole("combobox", { name, exact: true });

async function beginProblem(page) {
  const instructor = await signInAs(page, "instructor");
  const slug = `shape-${crypto.randomUUID()}`;
  await page.goto("/en/teach");
  const dialog = await openDialog(page, "New problem");
  await box(dialog, "Title").fill(slug);
  await dialog.getByRole("checkbox", { name: "Public" }).uncheck();
  return { instructor, dialog, path: `/api/v1/problems/${slug}` };
}

test("an instructor poses a class, pastes an example and publishes", async ({ page }) => {
  test.slow();
  const { instructor, dialog, path } = await beginProblem(page);
  await list(dialog, "Learners write").selectOption("A class");
  await box(dialog, "Class name").fill("Tally");
  await button(page, "Add a method").click();
  const second = dialog.getByRole("group", { name: "Method 2" });
  await box(second, "Method name").fill("seen");
  await box(second, "Returns").fill("set<int");
  await button(page, "Create the problem").click();
  await expect(second.getByRole("alert")).toContainText("It must be a type");
  await list(second, "Returns: common types").selectOption("set<int>");
  await expectAccessible(page);
  await button(page, "Create the problem").click();

  await box(page, "Statement").fill("Count and remember the numbers.");
  await expect(editor(page)).toContainText("class Tally");
  await writeCode(
    page,
    "class Tally:\n  def __init__(self): self.all = []\n  def add(self, n): self.all.append(n); return len(self.all)\n  def seen(self): return set(self.all)",
  );
  await button(page, "Save and add tests").click();

  await page
    .getByRole("textbox", { name: "calls" })
    .fill('Input\n["Tally","add","seen"]\n[[],[7],[]]\nOutput\n[null,1,[7]]\nExplanation\nOne.');
  await expect(box(page, "Expected value (optional)")).toHaveValue("[null,1,[7]]");
  await button(page, "Add the test").click();
  await expect(page.getByText("1 visible test")).toBeVisible();

  await button(page, "Review and publish").click();
  await expect(dialog).toContainText("no small failing input");
  await button(page, "Publish").click();
  await expect(page.getByText("Version 1 is published.")).toBeVisible();
  expect((await instructor.ok(`GET ${path}`)).signature).toMatchObject({
    class: "Tally",
    methods: [{ name: "add" }, { name: "seen", parameters: [], returns: "set<int>" }],
  });
});

test("what names a parameter follows its new name", async ({ page }) => {
  const { instructor, dialog, path } = await beginProblem(page);
  await box(dialog, "Greatest length").fill("9");
  await box(dialog, "Type").fill(" TreeNode");
  await list(dialog, "Returns: common types").selectOption("void");
  await button(page, "Add a parameter").click();
  await box(dialog, "Parameter").last().fill("p");
  await list(dialog, "Stands for").selectOption("The node of numbers that has this value");
  await box(dialog, "Parameter").first().fill("root");
  await button(page, "Create the problem").click();
  await expect(box(page, "Statement")).toBeVisible();
  const { definition } = await instructor.ok(`GET ${path}/draft/definition`);
  expect(definition.manifest.signature).toEqual({
    name: "solve",
    parameters: [
      { name: "root", type: "TreeNode", maxLength: 9 },
      { name: "p", type: "int", nodeOf: "root" },
    ],
    returns: "void",
    changes: "root",
  });
});
