import { writeFileSync } from "node:fs";
import path from "node:path";
import { buffer } from "node:stream/consumers";
import { beforeAll, expect, it } from "vitest";
import { newProblemSchema } from "#core/api/authoring.ts";
import { definitionSchema } from "#core/problems/definition.ts";
import { mergeProblems } from "#core/problems/merge.ts";
import { readProblem } from "#judge";
import { createProblem } from "#server/authoring/create-problem.ts";
import { getDefinition, saveDefinition } from "#server/authoring/draft/definition.ts";
import { getDraftState } from "#server/authoring/draft/draft-state.ts";
import { publishDraft, verifyDraft } from "#server/authoring/draft/publish.ts";
import { exportProblem } from "#server/authoring/export-problem.ts";
import { addDraftTest } from "#server/authoring/tests/edit-tests.ts";
import { generateTests } from "#server/authoring/tests/generate-tests.ts";
import { diffDraft } from "#server/authoring/versions/difference.ts";
import { findProblem } from "#server/problems/find-problem.ts";
import { TOOL_LANGUAGES, TOOLS } from "#core/problems/tools.ts";
import { toolTemplate } from "../../ui/authoring/editor/tool-templates.ts";
import { writeFolder } from "../judge/folder.ts";
import { javascript, problemSource } from "../judge/problem.ts";
import { useOpenSite } from "../server/use-open-site.ts";

const { site, newCaller } = useOpenSite();
let ada;
beforeAll(async () => {
  ada = await newCaller("instructor", "Ada");
});

const method = (name, returns = "int") => ({
  name,
  parameters: [{ name: "n", type: "int" }],
  returns,
});
const TALLY = {
  class: "Tally",
  constructor: [{ name: "start", type: "int" }],
  methods: [method("add")],
};
const CODEC = { class: "Codec", methods: [method("there"), method("back")], roundTrip: true };
const tally = (name, add) =>
  `class ${name} { constructor(n) { this.n = n; } ${add}(n) { return this.n += n; } }`;

async function edit(slug, change) {
  const { revision, definition } = await getDefinition(ada, slug);
  change(definition);
  const request = { revision, definition: definitionSchema.parse(definition) };
  return (await saveDefinition(ada, slug, request)).definition;
}

async function begin(signature, source?: string, language?: string) {
  const slug = `p-${crypto.randomUUID()}`;
  await createProblem(
    ada,
    newProblemSchema.parse({ slug, titles: { en: "P" }, signature, language }),
  );
  await edit(slug, (definition) => {
    definition.content = { en: { statement: "Do it." } };
    if (source) definition.reference = javascript(source);
  });
  return slug;
}

it.each([
  [TALLY, tally("Tally", "add"), { calls: ["Tally", "add"], arguments: [[1], [2]] }],
  [CODEC, "class Codec { there(n) { return n + 1; } back(n) { return n - 1; } }", { n: 1 }],
])("exports a class that imports to the same version (%#)", async (signature, source, input) => {
  const slug = await begin(signature, source);
  await addDraftTest(ada, slug, { visibility: "visible", input });
  const { files } = await diffDraft(ada, slug);
  const yaml = files.find((file) => file.path === "problem.yaml").lines.join("\n");
  expect(yaml).toMatch(/class: \w+\n\+ +constructor:/);
  expect(yaml).not.toContain("calls");
  await publishDraft(ada, slug, { ...(await getDraftState(ada, slug)), despiteWarnings: false });

  const file = path.join(writeFolder(), `${slug}.zip`);
  writeFileSync(file, await buffer(await exportProblem(ada, slug)));
  const imported = await site.judge.build((await readProblem(file, site.judge.files)).source);
  expect(imported.hash).toBe((await findProblem(ada, slug)).hash);
});

it("has tests follow a renamed class and method", async () => {
  const slug = await begin(TALLY, tally("Tally", "add"));
  const input = { calls: ["Tally", "add"], arguments: [[1], [2]] };
  await addDraftTest(ada, slug, { visibility: "visible", input });
  await edit(slug, (definition) => {
    Object.assign(definition.manifest.signature, { class: "Sum", methods: [method("plus")] });
    definition.reference.source = tally("Sum", "plus");
  });
  expect((await verifyDraft(ada, slug)).faults).toEqual([]);
});

it("has the reference follow the signature and the language until it is written", async () => {
  const slug = await begin(method("twice"));
  const asClass = await edit(slug, ({ manifest }) => (manifest.signature = TALLY));
  expect(asClass.reference.source).toContain("class Tally {");
  const inPython = await edit(slug, ({ reference }) => (reference.language = "python"));
  expect(inPython.reference.source).toContain("class Tally:");
  await edit(slug, ({ reference }) => (reference.source = "# Mine"));
  const kept = await edit(slug, ({ manifest }) => (manifest.signature = CODEC));
  expect(kept.reference.source).toBe("# Mine");
});

it("tells an author what learners would go without", async () => {
  const slug = await begin(method("f", "json"));
  const [first, ...others] = (await verifyDraft(ada, slug)).notices;
  expect(first).toMatch(/no small failing input.*range.*validator/);
  expect(others.join()).toContain("Java has no type that holds json");
  await edit(slug, ({ manifest: { signature } }) => {
    signature.returns = "int";
    signature.parameters[0].max = 9;
  });
  expect((await verifyDraft(ada, slug)).notices).toEqual([]);
});

const MIXED = "{a: long[], b: map<int, (char, int?)>, c: set<string>}";
it.each([
  [TALLY, tally("Tally", "add")],
  [{ name: "f", returns: "long", throws: true }, "function f() { throw new Error(); }"],
  [{ name: "f", parameters: [{ name: "x", type: MIXED }], returns: MIXED }, "const f = (x) => x;"],
  [
    {
      name: "f",
      parameters: [
        { name: "root", type: "TreeNode" },
        { name: "p", type: "int", nodeOf: "root" },
        { name: "head", type: "ListNode" },
        { name: "pos", type: "int", cycleOf: "head" },
      ],
      returns: "TreeNode",
    },
    "const f = (root, p, head) => p;",
  ],
])("begins tools that run as they are (%#)", async (signature, source) => {
  const slug = await begin(signature, source);
  for (const language of TOOL_LANGUAGES) {
    await edit(slug, (definition) => {
      definition.manifest.comparison = "checker";
      definition.toolLanguages = Object.fromEntries(TOOLS.map((tool) => [tool, language]));
      for (const tool of TOOLS)
        definition[tool] = toolTemplate(tool, definition.manifest.signature, language);
    });
    if (language === "typescript")
      await generateTests(ada, slug, { count: 1, seed: 1, visibility: "visible" });
    expect(await verifyDraft(ada, slug)).toMatchObject({ ok: true, faults: [] });
  }
});

it("begins a checker that tells records and nestings apart", async () => {
  const signature = { name: "f", parameters: [], returns: "{a: int[][]}" };
  const problem = await site.judge.build(
    problemSource({
      manifest: { signature, comparison: "checker" },
      inputs: ["{}"],
      reference: javascript("const f = () => ({ a: [[1], [2]] });"),
      checker: toolTemplate("checker", signature),
    }),
  );
  const { verdict } = await site.judge.grade(
    problem,
    javascript("const f = () => ({ a: [[1, 2]] });"),
  );
  expect(verdict).toBe("wrong_answer");
});

it("merges a class by method, with one clash for one disagreement", () => {
  const problemOf = (signature) => problemSource({ manifest: { signature } });
  const merge = (ours, theirs) =>
    mergeProblems({ base: problemOf(TALLY), ours: problemOf(ours), theirs: problemOf(theirs) });
  const adding = (...added) => ({ ...TALLY, methods: [...TALLY.methods, ...added] });

  const both = merge({ ...adding(method("a")), class: "Sum" }, adding(method("b")));
  expect(both.clashes).toEqual([]);
  expect(both.merged.task).toEqual(
    problemOf({ ...adding(method("b"), method("a")), class: "Sum" }).task,
  );
  for (const [ours, theirs] of [
    [
      { ...TALLY, class: "A" },
      { ...TALLY, class: "B" },
    ],
    [adding(method("a")), adding(method("a", "long"))],
    [method("f"), adding(method("a"))],
  ]) {
    const { clashes, merged } = merge(ours, theirs);
    expect(clashes).toHaveLength(1);
    expect(merged.task).toEqual(problemOf(ours).task);
  }
});
