import { expect, it } from "vitest";
import { traceReportSchema } from "#core/api/traces.ts";
import { ADD, LEGACY, zipped } from "../icpc/packages.ts";
import { filed } from "../site/attempts.ts";
import { useSite } from "../site/use-site.ts";

const site = useSite({ MIZAN_SUBMISSIONS_PER_MINUTE: "3" });
const TRACES = "POST /api/v1/traces";
const input = { board: Array(9).fill(".........") };
const SUDOKU = { ...filed("valid-sudoku", "accepted/one-pass.py"), input };
const withBody = (body) => ({ ...SUDOKU, source: `def isValidSudoku(board):\n    ${body}` });

it("says how a run ended, and counts it as a run", async () => {
  const learner = await site.learner();
  const ended = async (request) => {
    const { steps, ...rest } = traceReportSchema.parse(await learner.ok(TRACES, request));
    return { ...rest, steps: steps.length };
  };
  expect(await ended(SUDOKU)).toEqual({
    steps: expect.any(Number),
    truncated: false,
    result: true,
  });
  expect(await ended(withBody("return bord"))).toMatchObject({
    verdict: "runtime_error",
    error: { line: 2, explanation: expect.stringContaining("board") },
  });
  expect(await ended(withBody("("))).toMatchObject({ steps: 0, verdict: "compile_error" });
  expect(await ended(withBody("while True: board = 1"))).toEqual({
    steps: 60_000,
    truncated: true,
  });

  const statuses = [];
  for (const route of [TRACES, "POST /api/v1/runs", TRACES])
    statuses.push((await learner.send(route, SUDOKU)).status);
  expect(statuses).toEqual([200, 200, 429]);
});

it("refuses an input of the wrong type, and a language that has no recorder", async () => {
  const visitor = site.visitor();
  const { languages } = await visitor.ok("GET /api/v1/problems/valid-sudoku");
  const traceable = (language) => languages.find(({ id }) => id === language).isTraceable;
  expect([traceable("python"), traceable("cpp")]).toEqual([true, false]);
  const refusals = await Promise.all(
    [{ input: { board: 5 } }, { language: "cpp" }].map((change) =>
      visitor.send(TRACES, { ...SUDOKU, ...change }),
    ),
  );
  expect(refusals).toMatchObject([
    { status: 422, text: expect.stringContaining("board must be") },
    { status: 422, text: expect.stringContaining("can't step through C++") },
  ]);
});

it("gives a program all of a sample, of which the page has only the start", async () => {
  const teacher = await site.staff("instructor");
  const long = {
    "data/sample/1.in": `1${" ".repeat(20_000)}2\n`,
    "input_validators/check.py": "exit(42)",
  };
  await teacher.send("POST /api/v1/imports?slug=baskets", await zipped({ ...LEGACY, ...long }));
  const [{ input }] = (await teacher.ok("GET /api/v1/problems/baskets")).examples;
  const request = { problem: "baskets", language: "python", source: ADD, input };
  expect(input.stdin.length).toBeLessThan(20_000);
  expect((await teacher.ok(TRACES, request)).steps.at(-1).printed).toBe("3\n");
});
