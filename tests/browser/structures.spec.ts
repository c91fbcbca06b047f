import { expect, type Page } from "@playwright/test";
import { zipped } from "../icpc/packages.ts";
import {
  button,
  expectAccessible,
  heading,
  messages,
  paste,
  PHONE,
  signInAs,
  tab,
  test,
  writeCode,
} from "./site.ts";

const MIRROR = `function mirror(root) {
  if (root) [root.left, root.right] = [mirror(root.right), mirror(root.left)];
  return root; }`;
const TREE = {
  signature: {
    name: "mirror",
    parameters: [{ name: "root", type: "TreeNode", maxLength: 1000 }],
    returns: "TreeNode",
  },
  input: { root: [4, 2, 7, 1, 3, null, 9] },
  hidden: [{ input: { root: [1, 2] } }],
  source: MIRROR,
};
const PILE = `class Pile { items = []; push(item) { this.items.push(item); }
  pop() { if (!this.items.length) throw new Error("empty"); return this.items.pop(); } }`;
const CLASS = {
  signature: {
    class: "Pile",
    methods: [
      { name: "push", parameters: [{ name: "item", type: "json" }], returns: "void" },
      { name: "pop", parameters: [], returns: "json", throws: true },
    ],
  },
  input: { calls: ["Pile", "pop", "push", "push", "pop"], arguments: [[], [], [1], [2], []] },
  source: PILE,
};

async function importProblem(
  page: Page,
  { signature, input, source, hidden = [] },
  tags = ["trees"],
) {
  const slug = `drawn-${crypto.randomUUID()}`;
  const manifest = { titles: { en: slug }, difficulty: "easy", tags, points: 10, signature };
  const files = {
    "problem.yaml": JSON.stringify(manifest),
    "content/en/statement.md": "Do as the example does.",
    "tests/visible.yaml": JSON.stringify([{ input }]),
    "tests/hidden.yaml": JSON.stringify(hidden),
    "solutions/reference.js": source,
  };
  const teacher = await signInAs(page, "instructor");
  const { text } = await teacher.send("POST /api/v1/imports", await zipped(files, `${slug}/`));
  expect(text).toContain('"imported"');
  return { slug, teacher };
}

test("a tree is drawn in an example, an own test and a wrong answer", async ({ page }) => {
  const { slug } = await importProblem(page, TREE);
  const drawing = (name: string) => page.getByRole("img", { name });
  await page.goto(`/en/problems/${slug}?language=javascript`);
  await expect(drawing("root: A binary tree of 6 nodes.").first()).toBeVisible();
  await writeCode(page, MIRROR.replace("mirror(root.left)", "root.left"));
  await button(page, "Add a test").click();
  await paste(
    page.getByRole("textbox", { name: "root" }),
    "Input: root = [1,2]\nOutput: [1,null,2]",
  );
  await expect(drawing("root: A binary tree of 2 nodes.")).toBeVisible();
  await button(page, "Run").click();
  await expect(
    page.getByText(/First difference.*3.* was expected, and yours has .1/),
  ).toBeVisible();
  await expect(drawing("Returned: A binary tree of 6 nodes.")).toBeVisible();
  await expectAccessible(page);

  await writeCode(page, "const mirror = () => 'no tree';");
  await button(page, "Run").click();
  await expect(drawing("Returned")).toHaveCount(0);
  await expect(heading(page, "Wrong answer")).toBeVisible();

  await writeCode(page, MIRROR.replace("if (root)", "if (root?.right)"));
  await button(page, "Submit").click();
  const found = page.getByRole("region", { name: "A small input that your code gets wrong" });
  await expect(found.getByRole("img", { name: "A binary tree of 2 nodes." })).toHaveCount(3);
});

test("a class's test is a table of calls, and a language that can't hold it says why", async ({
  page,
}) => {
  const { slug, teacher } = await importProblem(page, CLASS);
  await page.goto(`/en/problems/${slug}?language=javascript`);
  await expect(page.getByText("push(item: json): void")).toBeVisible();
  await expect(page.getByRole("row", { name: "2 pop throws" }).first()).toBeVisible();
  const reason = "Java has no type that holds json.";
  await expect(page.getByRole("option", { name: reason })).toBeDisabled();
  const attempt = { problem: slug, language: "java", source: "class Pile {}" };
  expect((await teacher.send("POST /api/v1/submissions", attempt)).body.detail).toBe(reason);

  await writeCode(page, PILE.replace("items.pop", "items.shift"));
  await button(page, "Add a test").click();
  await paste(
    page.getByRole("textbox", { name: "calls" }),
    'Input\n["Pile","push","pop"]\n[[],["a"],[]]\nOutput\n[null,null,"a"]',
  );
  await button(page, "Run").click();
  await expect(page.getByRole("row", { name: "5 First difference pop 2 1" })).toBeVisible();
  await expectAccessible(page);
  await tab(page, "Accepted Case 2").click();
  await expect(page.getByRole("row", { name: '3 pop "a" "a"' })).toBeVisible();
});

test("a drawing that can't be fetched says so, and comes when the network is back", async ({
  page,
}) => {
  const { slug } = await importProblem(page, TREE);
  await page.goto(`/en/problems?search=${slug}`, { waitUntil: "networkidle" });
  // webpack's name for a chunk that is loaded on demand.
  await page.route(/\/chunks\/\w+\.\w+\.js$/, (route) => route.abort());
  await page.getByRole("link", { name: slug }).click();
  await expect(page.getByText("The site can't be reached").first()).toBeVisible();
  await writeCode(page, "// still here");

  await page.unrouteAll();
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(page.getByRole("img", { name: "root: A binary tree" }).first()).toBeVisible();
  await expect(page.getByText("The site can't be reached")).toHaveCount(0);
});

test("the list's filters are kept in its address", async ({ page }) => {
  const { slug, teacher } = await importProblem(page, TREE, ["mirrors"]);
  await teacher.submit({ problem: slug, language: "javascript", source: MIRROR });
  const rows = page.getByRole("main").getByRole("listitem");
  await page.goto("/en/problems", { waitUntil: "networkidle" });
  await expect(page.getByRole("heading", { level: 2 }).first()).toHaveText("First steps");
  await page.getByRole("combobox", { name: "Tag" }).selectOption("mirrors");
  await expect(rows).toHaveText([new RegExp(slug)]);
  await page.getByRole("combobox", { name: "Status" }).selectOption("unsolved");
  await expect(rows).toHaveCount(0);
  await page.goBack();
  await expect(rows).toHaveCount(1);

  await page.context().clearCookies();
  await page.goto("/en/problems?tag=mirrors&status=solved");
  await expect(rows).toHaveCount(1);
  await expect(page.getByRole("combobox", { name: "Status" })).toHaveCount(0);
});

test.describe("on a phone in Arabic", () => {
  test.use(PHONE);

  test("a list with a cycle runs from left to right", async ({ page }) => {
    const parameters = [
      { name: "head", type: "ListNode" },
      { name: "pos", type: "int", cycleOf: "head" },
    ];
    const { slug } = await importProblem(page, {
      signature: { name: "first", parameters, returns: "int" },
      input: { head: [5, 6, 7], pos: 1 },
      source: "const first = (head) => head?.val ?? 0;",
    });
    await page.goto(`/ar/problems/${slug}`);
    await expect(heading(page, messages("ar", "learning").function)).toBeVisible();
    await expect(page.getByText("first(head: ListNode): int")).toBeVisible();
    const list = page.getByRole("img", { name: /^head: / }).first();
    // This browser doesn't say that it is a phone, so the wide layout is replaced as scripts start.
    await expect(tab(page, messages("ar", "workspace").tabs.code)).toBeVisible();
    const [head, tail] = await Promise.all(
      ["5", "7"].map((val) => list.getByText(val).boundingBox()),
    );
    expect(head.x).toBeLessThan(tail.x);
    await expectAccessible(page);
  });
});
