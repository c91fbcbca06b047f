import { writeFileSync } from "node:fs";
import path from "node:path";
import { buffer } from "node:stream/consumers";
import { beforeAll, expect, it } from "vitest";
import { newProblemSchema } from "#core/api/authoring.ts";
import { definitionSchema } from "#core/problems/definition.ts";
import { hashOf, readProblem } from "#judge";
import { addTest } from "#server/authoring/add-test.ts";
import { createProblem } from "#server/authoring/create-problem.ts";
import { deleteProblem } from "#server/authoring/delete-problem.ts";
import { getDefinition, saveDefinition } from "#server/authoring/draft/definition.ts";
import { discardDraft, getDraftState } from "#server/authoring/draft/draft-state.ts";
import { publishDraft, verifyDraft } from "#server/authoring/draft/publish.ts";
import { exportProblem } from "#server/authoring/export-problem.ts";
import { setPublic, shareProblem, unshareProblem } from "#server/authoring/sharing.ts";
import { addDraftTest, deleteTest, editTest } from "#server/authoring/tests/edit-tests.ts";
import { generateTests } from "#server/authoring/tests/generate-tests.ts";
import { listTests } from "#server/authoring/tests/list-tests.ts";
import { uploadTests } from "#server/authoring/tests/upload-tests.ts";
import { diffDraft, diffVersion } from "#server/authoring/versions/difference.ts";
import { listVersions, restoreVersion } from "#server/authoring/versions/history.ts";
import { findProblem } from "#server/problems/find-problem.ts";
import { loadBundledProblems } from "#server/authoring/load-bundled.ts";
import { FILES, writeFolder } from "../judge/folder.ts";
import { javascript } from "../judge/problem.ts";
import { useOpenSite } from "../server/use-open-site.ts";

const { site, newCaller, visitor } = useOpenSite();
let ada, bob;
beforeAll(async () => {
  [ada, bob] = [await newCaller("instructor", "Ada"), await newCaller("instructor", "Bob")];
});

const hidden = (n, more = {}) => ({ visibility: "hidden" as const, input: { n }, ...more });
const rows = async (slug) => (await listTests(ada, slug, { limit: 100 })).rows;
const inputs = (tests) => tests.map(({ input }) => JSON.parse(input).n);
const published = async (slug) => inputs((await findProblem(ada, slug)).tests);
const upload = (slug, text, preview = false) =>
  uploadTests(ada, slug, async () => Buffer.from(text), { visibility: "hidden", preview });

async function edit(slug, change, caller = ada) {
  const { revision, definition } = await getDefinition(caller, slug);
  return saveDefinition(caller, slug, {
    revision,
    definition: definitionSchema.parse({ ...definition, ...change }),
  });
}

async function publish(slug, despiteWarnings = false) {
  const { revision } = await getDraftState(ada, slug);
  return publishDraft(ada, slug, { revision, despiteWarnings });
}

async function begin() {
  const slug = `twice-${crypto.randomUUID()}`;
  const signature = {
    name: "twice",
    parameters: [{ name: "n", type: "int", min: 0, max: 1000 }],
    returns: "int",
  };
  await createProblem(ada, newProblemSchema.parse({ slug, titles: { en: "Twice" }, signature }));
  return slug;
}

/** Published, with one visible test, and shared with Bob. */
async function twice() {
  const slug = await begin();
  await edit(slug, {
    content: { en: { statement: "Double it." } },
    reference: javascript("const twice = (n) => 2 * n;"),
  });
  await addDraftTest(ada, slug, { visibility: "visible", input: { n: 1 }, name: "one" });
  await publish(slug);
  await shareProblem(ada, slug, `${bob.actor.id}@example.org`);
  return slug;
}

it("shows nobody a new problem until it verifies and is published", async () => {
  const slug = await begin();
  await expect(findProblem(ada, slug)).rejects.toThrow(/no problem/);
  await expect(getDraftState(bob, slug)).rejects.toThrow(/none was shared/);
  await expect(publish(slug)).rejects.toThrow(/statement/);
  await expect(addDraftTest(ada, slug, hidden(1))).rejects.toThrow(/reference solution failed/);
  await deleteProblem(ada, slug);
  await expect(getDraftState(ada, slug)).rejects.toThrow(/no problem/);
});

it.each([
  [
    { reference: javascript("function twice() { throw new Error('oops'); }") },
    /reference solution failed.*oops/,
  ],
  [{ validator: "export function validate() { return 'too odd'; }" }, /Test one: too odd/],
  [
    { generator: "export function generate() { throw new Error('dry'); }" },
    /generator failed.*dry/,
  ],
  [{ checker: "export function check() {}" }, /checker/],
  [
    {
      solutions: [
        {
          ...javascript("const twice = () => 0;"),
          path: "solutions/accepted/a.js",
          expected: "accepted",
        },
      ],
    },
    /a\.js.*Test one/,
  ],
])("tells the author what forbids publishing (%#)", async (change, cause) => {
  const slug = await twice();
  await edit(slug, change);
  await expect(publish(slug, true)).rejects.toThrow(cause);
  expect((await getDraftState(ada, slug)).version).toBe(1);
});

it("publishes over an uncaught wrong solution only when told to", async () => {
  const slug = await twice();
  await edit(slug, {
    solutions: [
      {
        ...javascript("const twice = () => 2;"),
        path: "solutions/wrong_answer/two.js",
        expected: "wrong_answer",
      },
    ],
  });
  await expect(publish(slug)).rejects.toThrow(/passes every test/);
  expect(await publish(slug, true)).toEqual({ version: 2 });
});

it("gathers edits of tests in a draft, and keeps a history with a way back", async () => {
  const slug = await twice();
  await upload(slug, "n\n2\n3\n4");
  const [, two, three, four] = await rows(slug);
  await editTest(ada, slug, four.id, { position: 2 });
  await editTest(ada, slug, three.id, { visibility: "visible", input: { n: 30 } });
  await deleteTest(ada, slug, two.id);
  expect(await published(slug)).toEqual([1]);
  expect((await rows(slug)).map(({ expected }) => expected)).toEqual(["2", "60", "8"]);

  await publish(slug);
  expect(await published(slug)).toEqual([1, 30, 4]);
  expect(inputs((await diffVersion(ada, slug, 2)).tests.map(({ after }) => after))).toEqual([
    30, 4,
  ]);
  await expect(restoreVersion(bob, slug, 1, 1)).rejects.toThrow(/changed this problem/);
  await restoreVersion(bob, slug, 1, 2);
  expect(await published(slug)).toEqual([1]);
  expect((await listVersions(ada, slug, { limit: 1 })).rows).toMatchObject([
    { number: 3, author: "Bob", reason: "Went back to version 1" },
  ]);
  expect(await site.db.auditEntry.count({ where: { problemSlug: slug } })).toBe(11);
});

it("previews an upload, and applies it whole or not at all", async () => {
  const slug = await twice();
  await expect(upload(slug, "n,expected\n2,4\n3,7")).rejects.toThrow(/Line 3: .*7.*6/);
  await expect(upload(slug, "n\n2\n1001")).rejects.toThrow(/Line 3: n must be at most 1000/);
  const { added, tests } = await upload(slug, "n,name\n1,\n2,two\n2,", true);
  expect([added, tests.map(({ duplicateOf }) => duplicateOf)]).toEqual([
    1,
    ["one", undefined, "two"],
  ]);
  expect((await getDraftState(ada, slug)).edited).toBeNull();
});

it("generates the same tests from the same seed, and refuses too many at once", async () => {
  const slug = await twice();
  const generate = (count, seed) => generateTests(ada, slug, { count, seed, visibility: "hidden" });
  expect((await generate(20, 7)).tests).toHaveLength(20);
  expect((await generate(20, 7)).added).toBe(0);
  expect((await generate(20, 8)).added).toBeGreaterThan(0);
  await expect(generate(2000, 1)).rejects.toThrow(/2,000/);
});

it("lets no editor overwrite another unnoticed", async () => {
  const slug = await twice();
  const [stale, state, [one]] = [
    await getDefinition(ada, slug),
    await getDraftState(ada, slug),
    await rows(slug),
  ];
  await editTest(bob, slug, one.id, { input: { n: 5 } });
  await expect(editTest(ada, slug, one.id, { name: "mine" })).rejects.toThrow(/changed or deleted/);
  await expect(discardDraft(ada, slug, state.revision)).rejects.toThrow(/Bob changed/);
  await expect(publishDraft(ada, slug, { ...state, despiteWarnings: false })).rejects.toThrow(
    /Bob changed/,
  );
  await edit(slug, { content: { en: { statement: "Bob's." } } }, bob);
  await expect(saveDefinition(ada, slug, stale)).rejects.toThrow(/Bob changed/);

  await Promise.all(
    [6, 7, 8].map((n, index) => addDraftTest(index % 2 ? ada : bob, slug, hidden(n))),
  );
  expect(inputs(await rows(slug)).sort()).toEqual([5, 6, 7, 8]);
});

it("publishes an added test without the unfinished draft, which gains it", async () => {
  const slug = await twice();
  await addDraftTest(bob, slug, hidden(2));
  await edit(slug, { reference: javascript("const twice = (n) => 3 * n;") }, bob);
  expect(await addTest(ada, slug, hidden(3))).toMatchObject({ expected: 6, version: 2 });
  expect(await published(slug)).toEqual([1, 3]);

  expect((await verifyDraft(ada, slug)).changedAnswers).toHaveLength(2);
  expect((await rows(slug)).map(({ expected }) => expected)).toEqual(["3", "6", "9"]);
  expect((await diffDraft(ada, slug)).files).toMatchObject([{ path: "solutions/reference.js" }]);
});

it("renames a parameter in the tests too", async () => {
  const slug = await twice();
  const { manifest } = (await getDefinition(ada, slug)).definition;
  await edit(slug, {
    manifest: {
      ...manifest,
      signature: { ...manifest.signature, parameters: [{ name: "m", type: "int" }] },
    },
  });
  await publish(slug);
  expect((await findProblem(ada, slug)).tests).toMatchObject([{ input: '{"m":1}', expected: "2" }]);
});

it("leaves sharing to the owner, and hides a private problem", async () => {
  const slug = await twice();
  await expect(unshareProblem(bob, slug, bob.actor.id)).rejects.toThrow(/owner/);
  await expect(findProblem(visitor, slug)).resolves.toBeDefined();
  await setPublic(ada, slug, false);
  await unshareProblem(ada, slug, bob.actor.id);
  for (const caller of [visitor, bob])
    await expect(findProblem(caller, slug)).rejects.toThrow(/no problem/);
});

it("exports what reads back as the same version, be it bundled or typed", async () => {
  const slug = await twice();
  const labels = { returns: " no: #\n", examples: { "1": "true" } };
  await edit(slug, {
    content: { ar: { statement: " ضاعف\r\nالعدد ", hints: ["", "تلميح"], ...labels } },
    validator: "\uFEFFexport function validate() {}\r\n",
  });
  await publish(slug);
  const zip = path.join(writeFolder(), "export.zip");
  for (const name of [slug, "valid-sudoku", "knights-network"]) {
    writeFileSync(zip, await buffer(await exportProblem(ada, name)));
    expect(hashOf((await readProblem(zip, ada.site.judge.files)).source)).toBe(
      (await findProblem(ada, name)).hash,
    );
  }
});

it("keeps instructors' changes to a bundled problem through a restart and upgrades", async () => {
  const manifest = FILES["problem.yaml"].replaceAll("long", "int");
  const release = async (changes) => {
    const reports = [];
    const files = {
      "problem.yaml": manifest,
      "tests/hidden.yaml": "- input: { n: 3 }",
      "solutions/reference.ts": "const twice = (n) => 2 * n;",
    };
    await loadBundledProblems(site, (report) => reports.push(report), [
      writeFolder({ ...files, ...changes }),
    ]);
    return reports.join();
  };
  await release({});
  await addTest(ada, "twice", hidden(100));
  await edit("twice", { content: { en: { statement: "Ours." } } });
  await publish("twice");
  await release({});
  expect(await published("twice")).toEqual([2, 3, 100]);

  const upgrade = {
    "tests/hidden.yaml": "- input: { n: 4 }",
    "tests/visible.yaml": "- input: { n: 2 }",
    "solutions/reference.ts": "const twice = (n) => 3 * n;",
  };
  await release(upgrade);
  const { tests, content } = await findProblem(ada, "twice");
  expect([tests.map(({ expected }) => expected), content.en.statement]).toEqual([
    ["6", "300", "12"],
    "Ours.",
  ]);

  const stricter = {
    ...upgrade,
    "validator.ts": "export const validate = ({ n }) => n > 50 ? 'too big' : undefined;",
  };
  expect(await release(stricter)).toMatch(/stays as it is.*too big/);
  expect(await published("twice")).toEqual([2, 100, 4]);
});

const boardWith = (row: string) => ({ board: [row, ...Array(8).fill(".........")] });
const sudokuTest = (row: string, more = {}) => ({
  visibility: "hidden" as const,
  input: boardWith(row),
  ...more,
});

it("keeps every test of calls made at once, each in a version of its own", async () => {
  const caller = await newCaller("instructor");
  const before = await findProblem(caller, "valid-sudoku");
  const rows = [1, 2, 3, 4, 5, 6].map((digit) => `${digit}...4...9`);
  const added = await Promise.all(
    rows.map((row) => addTest(caller, "valid-sudoku", sudokuTest(row))),
  );

  expect(added.map(({ expected }) => expected)).toEqual([true, true, true, false, true, true]);
  expect(added.map(({ version }) => version).sort()).toEqual([2, 3, 4, 5, 6, 7]);
  expect((await findProblem(caller, "valid-sudoku")).tests).toHaveLength(before.tests.length + 6);
  expect(await site.db.auditEntry.count({ where: { problemSlug: "valid-sudoku" } })).toBe(6);
});

it("refuses a duplicate, a broken constraint, a wrong expected value and a learner", async () => {
  const caller = await newCaller("instructor");
  const add = (test, who = caller) => addTest(who, "valid-sudoku", test);
  const { name } = await add(sudokuTest("12......."));
  await expect(add(sudokuTest("12......."))).rejects.toThrow(name);
  await expect(add(sudokuTest("12"))).rejects.toThrow(/9 characters/);
  await expect(add(sudokuTest("11.......", { expected: true }))).rejects.toThrow(/true.*false/);
  await expect(add(sudokuTest("13......."), await newCaller())).rejects.toThrow(/instructors/);
});
