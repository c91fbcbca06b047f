import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { weightedScore } from "#core/judging/weights.ts";
import { definitionSchema } from "#core/problems/definition.ts";
import { mergeProblems } from "#core/problems/merge.ts";
import { hashOf, problemFiles, readProblemFolder } from "#judge";
import { getDefinition, saveDefinition } from "#server/authoring/draft/definition.ts";
import { verifyDraft } from "#server/authoring/draft/publish.ts";
import { importProblem } from "#server/authoring/import-problem.ts";
import { editTest } from "#server/authoring/tests/edit-tests.ts";
import { listTests } from "#server/authoring/tests/list-tests.ts";
import { uploadTests } from "#server/authoring/tests/upload-tests.ts";
import { diffDraft } from "#server/authoring/versions/difference.ts";
import { getProblem } from "#server/learning/get-problem.ts";
import { getPublicFile } from "#server/problems/public-files.ts";
import { getSubmission } from "#server/submissions/get-submission.ts";
import { run } from "#server/submissions/run.ts";
import { submit } from "#server/submissions/submit.ts";
import { FILES, writeFolder } from "../judge/folder.ts";
import { useOpenSite } from "../server/use-open-site.ts";

const { site, newCaller } = useOpenSite();

const STARTER = "def twice(n):\n    return n\n";
const DATA = "سطر\n".repeat(1000);
const EXTRAS = {
  "problem.yaml": `${FILES["problem.yaml"]}exampleWeight: 0
languages: [Python]
credits: { authors: [A course], license: MIT }
`,
  "content/ar/statement.md": "ضاعفه.\n",
  "content/ar/labels.yaml": "messages: { sign: انتبه للإشارة. }\n",
  "content/en/labels.yaml": "messages: { sign: Mind the sign. }\n",
  "tests/visible.yaml":
    "- { name: small, input: { n: 2 }, message: 'Add it to itself: {n} + n.' }\n",
  "tests/hidden.yaml": `- { input: { n: 0 }, weight: 0.5 }
- { input: { n: -3 }, weight: 3, message: sign }
- { input: { n: 7 } }
`,
  "starter/anything.py": STARTER,
  "files/data.txt": DATA,
};

const read = (changes = {}) => readProblemFolder(writeFolder({ ...EXTRAS, ...changes }));

async function imported(changes = {}) {
  const author = await newCaller("instructor");
  const source = { ...(await read(changes)), slug: `twice-${crypto.randomUUID()}` };
  await importProblem(site, author.actor, { source, warnings: [] }, { isPublic: true });
  return { author, slug: source.slug };
}

describe("in a folder", () => {
  it("reads back what was exported", async () => {
    const problem = await read();
    const none = Object.fromEntries(Object.keys(FILES).map((name) => [name, undefined]));
    const again = await readProblemFolder(writeFolder({ ...none, ...problemFiles(problem) }));
    expect(again).toMatchObject({ languages: ["python"], starters: { python: STARTER } });
    expect(hashOf(again)).toBe(hashOf(problem));
  });

  it("reads a given file alike however it was saved", async () => {
    const saved = Buffer.from(`\uFEFF${DATA.replaceAll("\n", "\r\n")}`, "utf16le");
    expect((await read({ "files/data.txt": saved })).givenFiles).toEqual({ "data.txt": DATA });
  });

  it.each([
    [{ "starter/other.py": "" }, /other\.py is a second starter/],
    [{ "files/inner/a.txt": "" }, /inner: A given file must be a text file/],
    [{ "files/a$.txt": "" }, /a\$\.txt: A given file's name/],
    [{ "files/more.txt": "x".repeat(1024 * 1020) }, /at most 32 files, of 1 MB/],
    [{ "problem.yaml": `${FILES["problem.yaml"]}languages: [cobol]` }, /:9: .*languages.*python/],
    [{ "tests/hidden.yaml": "- input: { n: 1 }\n  weight: -1" }, /hidden\.yaml:2: .*weight/],
  ])("refuses mistake %#, and names it", async (changes, message) => {
    await expect(read(changes)).rejects.toThrow(message);
  });

  it("refuses a starter that passes", async () => {
    const passing = { "starter/anything.py": "def twice(n):\n    return 2 * n\n" };
    await expect(imported(passing)).rejects.toThrow(/starter code for python already passes/);
  });
});

it("shows a learner the starter, the files and the credits, in the languages allowed", async () => {
  const { slug } = await imported();
  const learner = await newCaller();
  const { languages, files, credits } = await getProblem(learner, slug);
  expect(languages[0]).toMatchObject({ id: "python", starterCode: STARTER });
  expect(credits).toMatchObject({ authors: ["A course"], license: "MIT" });
  expect(files[0].start.length).toBeLessThan(DATA.length);
  const whole = await getPublicFile(learner, slug, files[0].url.split("/").at(-1));
  expect(await whole.text()).toBe(DATA);
  const inJavaScript = { problem: slug, language: "javascript", source: "" };
  await expect(run(learner, inJavaScript)).rejects.toThrow(/can't be solved in javascript/);
});

it("gives partial credit by weight, and the failed test's message in the reader's language", async () => {
  const { slug } = await imported();
  const learner = { ...(await newCaller()), locale: "ar" as const };
  const attempt = { problem: slug, language: "python", source: "twice = lambda n: 2 * abs(n)" };
  const { id } = await submit(learner, attempt);
  await expect.poll(async () => (await getSubmission(learner, id)).status).toBe("done");
  expect(await getSubmission(learner, id)).toMatchObject({
    score: { points: 1.5, best: 4.5 },
    hint: "انتبه للإشارة.",
  });
  const judging = await site.db.judging.findFirst({ where: { submissionId: id } });
  expect(judging.scoreFraction).toBeCloseTo(1 / 3);

  expect((await run(learner, attempt)).tests[0].hint).toBeUndefined();
  const { tests } = await run(learner, { ...attempt, source: STARTER });
  expect(tests[0].hint).toBe("Add it to itself: {n} + n.");
});

it("counts examples in a problem that has always counted them, or that has nothing else", async () => {
  const old = await readProblemFolder(writeFolder());
  expect(weightedScore(old, [])).toBeUndefined();
  expect(weightedScore(await read({ "tests/hidden.yaml": "" }), [])).toBeUndefined();
});

it("never gives less for passing one more test", async () => {
  const problem = await read();
  const outcomes = fc.array(fc.tuple(fc.nat(5), fc.boolean()), { minLength: 1, maxLength: 8 });
  const property = fc.asyncProperty(outcomes, async (drawn) => {
    const tests = [[6], ...drawn].map(([weight], at) => ({
      ...problem.tests[1],
      name: `${at}`,
      weight,
    }));
    const passed = drawn.flatMap(([, passes], at) => (passes ? `${at + 1}` : []));
    const fractionFor = (names) =>
      weightedScore(
        { ...problem, tests },
        names.map((name) => ({ name, verdict: "accepted" })),
      ).fraction;
    expect(fractionFor([...passed, "0"])).toBeGreaterThan(fractionFor(passed));
    expect(fractionFor(tests.map(({ name }) => name))).toBe(1);
  });
  await fc.assert(property, { seed: 17 });
});

describe("in a draft", () => {
  async function edit(author, slug, change) {
    const { revision, definition } = await getDefinition(author, slug);
    const edited = definitionSchema.parse({ ...definition, ...change });
    return (await saveDefinition(author, slug, { revision, definition: edited })).definition;
  }

  it("keeps what a request leaves out, and checks a changed starter", async () => {
    const { author, slug } = await imported();
    const unsaid = { languages: undefined, starters: undefined, files: undefined };
    expect(await edit(author, slug, unsaid)).toMatchObject({
      languages: ["python"],
      files: { "data.txt": DATA },
    });
    expect((await diffDraft(author, slug)).files).toEqual([]);

    await edit(author, slug, { starters: { python: "twice = lambda n: n + n" }, files: {} });
    const changed = (await diffDraft(author, slug)).files.map(({ path }) => path);
    expect(changed.sort()).toEqual(["files/data.txt", "starter/solution.py"]);
    expect((await verifyDraft(author, slug)).faults).toEqual([expect.stringMatching(/starter/)]);
    await expect(edit(author, slug, { languages: ["cobol"] })).rejects.toThrow(/cobol/);
  });

  it("keeps a test's weight and message through other changes, until they are taken away", async () => {
    const { author, slug } = await imported();
    const { id } = (await listTests(author, slug, { limit: 10 })).rows[2];
    const moved = await editTest(author, slug, id, { input: { n: -4 } });
    expect(moved).toMatchObject({ weight: 3, message: "sign" });
    const plain = await editTest(author, slug, moved.id, { weight: null, message: null });
    expect(plain).toMatchObject({ weight: undefined, message: undefined });
    await expect(editTest(author, slug, moved.id, { weight: 2 })).rejects.toThrow(/changed/);

    const csv = async () => Buffer.from("n;Weight;message\n11;2,5;Odd\n12;;\n");
    await uploadTests(author, slug, csv, { visibility: "hidden", preview: false });
    expect((await listTests(author, slug, { limit: 10 })).rows.slice(-2)).toMatchObject([
      { weight: 2.5, message: "Odd" },
      { weight: undefined, message: undefined },
    ]);
  });

  it("merges two editors' first files", async () => {
    const base = await readProblemFolder(writeFolder());
    const [ours, theirs] = ["a", "b"].map((name) => ({ ...base, givenFiles: { [name]: name } }));
    expect(mergeProblems({ base, ours, theirs })).toMatchObject({
      merged: { givenFiles: { a: "a", b: "b" } },
      clashes: [],
    });
  });
});
