import { beforeAll, expect, it, vi } from "vitest";
import { mergeDefinitions } from "#core/problems/merge.ts";
import { DOUBLE, importUnitProblem, VISIBLE } from "../site/unit-problem.ts";
import { useSite } from "../site/use-site.ts";

const site = useSite();
const HIDDEN = `from solution import double
import solution

CANARY = solution.double(50) // 1

def test_canary_name():
    print("canary output")
    assert double(-4) == -8, "canary text"
`;
let owner;
let learner;
beforeAll(async () => {
  [owner, learner] = await Promise.all([site.staff("instructor"), site.learner()]);
});

async function edit(slug, change) {
  const path = `/api/v1/problems/${slug}/draft/definition`;
  const saved = await owner.ok(`GET ${path}`);
  change(saved.definition);
  return owner.send(`PUT ${path}`, saved);
}

it("shows a learner the visible files and results, and nothing of the hidden", async () => {
  const problem = await importUnitProblem(owner, { "test_canary.py": HIDDEN });
  const described = await learner.ok(`GET /api/v1/problems/${problem}`);
  expect(described).toMatchObject({
    unit: { module: "solution", testFiles: [{ name: "test_basics.py", text: VISIBLE }] },
    languages: [{ id: "python" }],
    hiddenTestCount: 1,
  });
  const attempt = (source) => ({ problem, language: "python", source });
  const run = await learner.ok("POST /api/v1/runs", attempt("def double(n): return n * n"));
  expect(run.tests[1]).toMatchObject({
    name: "test_three",
    assertion: { source: "assert double(3) == 6", expected: "6", actual: "9", line: 1 },
  });

  const seen = [described, run, (await learner.send(`GET /en/problems/${problem}`)).text];
  for (const source of [
    "def double(n): return 2 * abs(n)",
    "def double(n): return None if n == 50 else 2 * n",
    "import sys\ndef double(n):\n    if n < 0: raise Exception(sys._getframe(1).f_code.co_name)\n    return 2 * n",
  ]) {
    const submission = await learner.submit(attempt(source));
    expect(submission).toMatchObject({ failedHiddenTest: 1, testsPassed: 2 });
    seen.push(submission, (await learner.send(`GET /en/submissions/${submission.id}`)).text);
    const { text } = await owner.send(`GET /api/v1/submissions/${submission.id}/tests/3`);
    expect(text).toContain("canary");
  }
  for (const refused of [{ language: "javascript" }, { inputs: [{ file: "a", test: "b" }] }]) {
    const { status, text } = await learner.send("POST /api/v1/runs", {
      ...attempt(""),
      ...refused,
    });
    expect(status).toBe(422);
    seen.push(text);
  }
  expect(JSON.stringify(seen)).not.toMatch(/canary/i);
});

it("finds the tests of a new problem before it has a statement", async () => {
  const slug = `new-${crypto.randomUUID()}`;
  const draft = `/api/v1/problems/${slug}/draft`;
  const given = { slug, titles: { en: "New" }, kind: "unit", language: "python" };
  await owner.ok("POST /api/v1/problems", given);
  await edit(slug, ({ unit, reference }) => {
    unit.testFiles.hidden["test_more.py"] = VISIBLE;
    reference.source = DOUBLE;
  });
  const { faults, revision } = await owner.ok(`POST ${draft}/verify`);
  expect(faults).toEqual([expect.stringContaining("statement")]);
  expect((await owner.ok(`GET ${draft}`)).testCounts).toEqual({ visible: 0, hidden: 2 });
  expect((await owner.send(`POST ${draft}/publish`, { revision })).status).toBe(422);
});

it("drafts, publishes, rejudges and exports a change to a test file", async () => {
  const slug = await importUnitProblem(owner);
  const base = `/api/v1/problems/${slug}`;
  const source = "def double(n): return 2 * abs(n)";
  const { id } = await learner.submit({ problem: slug, language: "python", source });
  const withLine = (line) => (definition) => {
    definition.unit.testFiles.visible["test_basics.py"] = `${VISIBLE}    ${line}\n`;
  };

  await edit(slug, withLine("assert double(-1) =="));
  const { faults } = await owner.ok(`POST ${base}/draft/verify`);
  expect(faults).toEqual([expect.stringContaining("tests/visible/test_basics.py:8")]);
  await edit(slug, withLine("assert double(-1) == -2"));
  const { revision } = await owner.ok(`POST ${base}/draft/verify`);
  expect(await owner.ok(`GET ${base}/draft`)).toMatchObject({
    revision,
    testCounts: { visible: 2 },
  });
  expect(await owner.ok(`GET ${base}/draft/diff`)).toMatchObject({
    files: [{ path: "tests/visible/test_basics.py" }],
    tests: [],
  });
  await owner.ok(`POST ${base}/draft/publish`, { revision });

  const rejudge = `/api/v1/rejudges/${(await owner.ok(`POST ${base}/rejudges`, {})).id}`;
  await vi.waitFor(async () => {
    expect(await owner.ok(`GET ${rejudge}`)).toMatchObject({ status: "ready" });
  }, 20_000);
  expect((await owner.ok(`GET ${rejudge}/changes`)).rows).toMatchObject([
    { submission: id, to: "wrong_answer", cause: "rules_changed", test: "test_three" },
  ]);

  const exported = await fetch(`${site.url}${base}/export`, { headers: { cookie: owner.cookie } });
  const again = await owner.send("POST /api/v1/imports?replace=true", await exported.bytes());
  // A problem that differed would have become version 3.
  expect(again.text).toContain('"version":2');
});

it("refuses single tests and unfit files, and merges files by line", async () => {
  const slug = await importUnitProblem(owner);
  const base = `/api/v1/problems/${slug}`;
  const [{ id }] = (await owner.ok(`GET ${base}/draft/tests`)).rows;
  const test = { visibility: "hidden", input: { file: "a.py", test: "b" } };
  for (const [route, body] of [
    [`POST ${base}/tests`, test],
    [`POST ${base}/draft/tests`, test],
    [`POST ${base}/draft/tests/upload`, "[]"],
    [`POST ${base}/draft/tests/generate`, { count: 1, seed: 1 }],
    [`PATCH ${base}/draft/tests/${id}`, { weight: 2 }],
    [`DELETE ${base}/draft/tests/${id}`],
  ]) {
    expect((await owner.send(route, body)).text, route).toContain("found in its test files");
  }
  for (const [hidden, reason] of [
    [{ "../up.py": "" }, "A test file's name"],
    [{ "TEST_basics.py": "" }, "a name of its own"],
    [{ "long.py": "#".repeat(512 * 1024) }, "512 KB"],
  ]) {
    const { text } = await edit(slug, ({ unit }) => (unit.testFiles.hidden = hidden));
    expect(text).toContain(reason);
  }

  const { definition } = await owner.ok(`GET ${base}/draft/definition`);
  const having = (text, hidden) => ({
    ...definition,
    unit: { module: "solution", testFiles: { visible: { "test_basics.py": text }, hidden } },
  });
  const { merged, clashes } = mergeDefinitions({
    base: definition,
    ours: having(`# ours\n${VISIBLE}`, { "a.py": DOUBLE }),
    theirs: having(`${VISIBLE}# theirs\n`, { "b.py": "" }),
  });
  expect(clashes).toEqual([]);
  expect(merged).toEqual(having(`# ours\n${VISIBLE}# theirs\n`, { "a.py": DOUBLE, "b.py": "" }));
});
