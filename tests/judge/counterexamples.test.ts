import { expect, it } from "vitest";
import { readProblemFolder } from "#judge";
import { echoSource, javascript, problemSource, python, RIGHT } from "./problem.ts";
import { useJudge } from "./use-judge.ts";

const judge = useJudge();
const sudoku = await readProblemFolder("problems/valid-sudoku");
/** No board of two digits shows these mistakes. */
const NEED_MORE_DIGITS = /exactly-twice|demands-solvable/;

it.each(sudoku.solutions.filter(({ expected }) => expected === "wrong_answer"))(
  "finds a small board for $path",
  async (solution) => {
    const problem = { ...(await judge().build(sudoku)), tests: [] };
    const { input, expected, result } = await judge().findCounterexample(problem, solution);
    expect(result.actual).not.toBe(expected);
    const digits = input.match(/[1-9]/g) ?? [];
    expect(digits.length).toBeLessThanOrEqual(NEED_MORE_DIGITS.test(solution.path) ? 9 : 2);
  },
);

const generator = `
export const generate = (random, size) => ({ n: Math.floor(random() * size * 2000) });
export const shrink = ({ n }) => [{ n: n >> 1 }, { n: n - 10 }, { n: n - 1 }, { n: "x" }];`;
const validator = `export const validate = ({ n }) => (n < 0 || n === 300 ? "No." : undefined);`;

it("shrinks a runtime error to the smallest input that the validator allows", async () => {
  const problem = await judge().build(problemSource({ generator, validator }));
  const program = python("def twice(n):\n  assert n < 300\n  return 2 * n");
  expect(await judge().findCounterexample(problem, program)).toMatchObject({
    input: '{"n":301}',
    expected: "602",
    result: { verdict: "runtime_error", error: { line: 2 } },
  });
});

it("goes past inputs that never end, though they would take all its time", async () => {
  const problem = await judge().build(problemSource({ generator, validator }));
  const program = python(
    "def twice(n):\n  while 0 < n < 30: pass\n  return 0 if n >= 30 else 2 * n",
  );
  expect(await judge().findCounterexample(problem, program)).toMatchObject({ input: '{"n":30}' });
});

it("comes back to an input that was hurried, if no quick one fails", async () => {
  const generator = "export const generate = (_, size) => ({ n: Math.ceil(size * 2) });";
  const problem = await judge().build(problemSource({ generator }));
  const program = python(`import time
def twice(n):
  while n == 1 or n == 2 and time.process_time() < 0.1: pass
  return n`);
  expect(await judge().findCounterexample(problem, program)).toMatchObject({ input: '{"n":2}' });
});

it.each([
  ["a right program", { generator }, RIGHT.javascript],
  [
    "one that only a hidden test catches",
    { generator, inputs: ['{"n":1}', '{"n":9999}'] },
    javascript("const twice = (n) => (n === 9999 ? 0 : 2 * n);"),
  ],
  ["one that never ends", { generator }, javascript("function twice() { for (;;); }")],
  ["one that doesn't compile", { generator }, javascript("(")],
  ["a problem with no generator", {}, javascript("const twice = () => 0;")],
])("finds nothing for %s", async (_, options, program) => {
  const problem = await judge().build(problemSource(options));
  expect(await judge().findCounterexample(problem, program)).toBeUndefined();
});

it("shrinks a failed example where no generated input fails, and never a hidden test", async () => {
  const problem = await judge().build(await readProblemFolder("problems/count-the-vowels"));
  const program = python('def vowels(text): return sum(letter in "aeiou" for letter in text)');
  expect((await judge().findCounterexample(problem, program)).input).toBe('{"text":"I"}');
  expect(await judge().findMissingTest(problem, program)).toBeUndefined();

  const tests = problem.tests.map((test) => ({ ...test, visibility: "hidden" }));
  expect(await judge().findCounterexample({ ...problem, tests }, program)).toBeUndefined();
});

it("finds the smallest tree that a solution fails, with no generator", async () => {
  const signature = {
    name: "depth",
    parameters: [{ name: "root", type: "TreeNode", maxLength: 50 }],
    returns: "int",
  };
  const reference = python(
    "def depth(t): return 1 + max(depth(t.left), depth(t.right)) if t else 0",
  );
  const problem = await judge().build(
    problemSource({ manifest: { signature }, inputs: ['{"root":[]}'], reference }),
  );
  const program = javascript("const depth = (t) => (t ? 1 + depth(t.left) : 0);");
  expect((await judge().findCounterexample(problem, program)).input).toBe('{"root":[0,null,0]}');
});

it("finds the shortest calls that a class fails, among those that the reference can answer", async () => {
  const methods = [
    { name: "push", parameters: [{ name: "n", type: "int", min: 0, max: 99 }], returns: "void" },
    { name: "pop", returns: "int" },
  ];
  const stack = (take) =>
    python(
      `class Stack:\n def __init__(s): s.all = []\n def push(s, n): s.all.append(n)\n def pop(s): return s.all.pop(${take})`,
    );
  const inputs = ['{"calls":["Stack"],"arguments":[[]]}'];
  const problem = await judge().build(
    problemSource({
      manifest: { signature: { class: "Stack", methods } },
      inputs,
      reference: stack(-1),
    }),
  );
  const { input } = await judge().findCounterexample(problem, stack(0));
  expect(JSON.parse(input).calls).toEqual(["Stack", "push", "push", "pop"]);
});

it("ignores order at every depth, when asked", async () => {
  const problem = await judge().build(echoSource("int[][]", ["[[1,2],[3]]"], "unordered-deep"));
  const verdictOf = async (answer) =>
    (await judge().grade(problem, javascript(`const echo = () => ${answer};`))).verdict;
  expect([await verdictOf("[[3],[2,1]]"), await verdictOf("[[3,1],[2]]")]).toEqual([
    "accepted",
    "wrong_answer",
  ]);
});
