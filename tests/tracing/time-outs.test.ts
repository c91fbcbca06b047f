import { beforeAll, describe, expect, it } from "vitest";
import { formatMessage } from "#core/messages/format.ts";
import { readProblem } from "#judge";
import { LEGACY, packageFolder } from "../icpc/packages.ts";
import { javascript, problemSource, python, typescript } from "../judge/problem.ts";
import { pyodide } from "../judge/pythons.ts";
import { unitSource } from "../judge/unit-problem.ts";
import { useJudge } from "../judge/use-judge.ts";

const judge = useJudge();
const manifest = { limits: { timeMs: 100 } };
const compare = { case: true, prompts: false, trailingSpaces: false };
let twice;
beforeAll(async () => {
  twice = await judge().build(problemSource({ manifest }));
});

const placeOf = ({ verdict, message, error }) => [verdict, message.key, error?.line];
const KEYS = { loop: "timeInLoop", recursion: "timeInRecursion", line: "timeOnLine" };
const inThe = (kind, line) => ["time_limit_exceeded", `tracing.${KEYS[kind]}`, line];
async function lastResult(problem, program) {
  return (await judge().grade(problem, program, { locatesFailure: true })).tests.at(-1);
}

/** The place is on the line with the comment. */
const PYTHON = {
  "the outer loop, where the inner one ends": `def twice(n):
    while True: # loop
        for i in range(50):
            n = abs(i)`,
  "the inner loop, where that doesn't end": `def find(n):
    while True: pass # loop
def twice(n):
    for _ in range(3):
        find(n)`,
  "a recursive function, and not its loop": `def twice(n): # recursion
    for i in range(3 if n else 0):
        twice(n - 1)`,
  "the line of one long operation": `def twice(n):
    for _ in range(3):
        re.match("(a+)+b", "a" * 99) # line`,
};
const JAVASCRIPT = {
  "the outer loop, where the inner one ends": `function twice(n) {
  while (true) { // loop
    for (let i = 0; i < 50; i++) n = [i].map((one) => one)[0];
  }
}`,
  "the inner loop, where that doesn't end": `function twice(n) {
  for (const _ of [1, 2])
    for (let i = 0; i < n; i--); // loop
  for (;;);
}`,
  "a recursive function, and not its loop": `const twice = (n) => { // recursion
  for (let i = 0; n && i < 9; i++) twice(n - 1);
};`,
  "the line of one long operation": `function twice(n) {
  for (;;)
    /(a+)+b/.test("a".repeat(99)); // line
}`,
};

async function expectMarked(program) {
  const lines = program.source.split("\n");
  const at = lines.findIndex((line) => /(#|\/\/) \w+$/.test(line));
  const kind = lines[at].split(" ").at(-1);
  expect(placeOf(await lastResult(twice, program))).toEqual(inThe(kind, at + 1));
}

describe.each([
  ["python", PYTHON],
  ["javascript", JAVASCRIPT],
])("in %s", (language, programs) => {
  it.each(Object.entries(programs))("names %s", (_name, source) =>
    expectMarked({ language, source }),
  );
});

it("names a loop in Pyodide", () => expectMarked(pyodide(Object.values(PYTHON)[0])));

it("names a function in each locale, on TypeScript's own line", async () => {
  const source =
    "type N = number;\nconst twice = (n: N): N => n < -99 ? 1 : twice(n - 1) + twice(n - 2);";
  const { message } = await lastResult(twice, typescript(source));
  expect(formatMessage(message, "en")).toMatch(/100 ms.* the function twice, on line 2,/);
  for (const locale of ["ar", "fa"]) expect(formatMessage(message, locale)).toContain("twice");
});

it("tells nothing of a hidden test", async () => {
  const result = await lastResult(
    twice,
    javascript("function twice(n) { while (n === 4); return 2 * n; }"),
  );
  expect(placeOf(result)).toEqual(["time_limit_exceeded", "judge.timeLimit", undefined]);
});

it("names the loop of a program that reads standard input", async () => {
  using written = packageFolder(LEGACY);
  const { source } = await readProblem(written.folder, judge().files);
  const built = await judge().build(source);
  const problem = { ...built, manifest: { ...built.manifest, limits: twice.manifest.limits } };
  const endless = javascript('const text = require("fs").readFileSync(0, "utf8");\nwhile (text);');
  expect(placeOf(await lastResult(problem, endless))).toEqual(inThe("loop", 2));
});

it("names the loop at a terminal, and in a unit test", async () => {
  const task = { kind: "console", compare };
  const inputs = ['{"stdin":"1"}'];
  const program = await judge().build(
    problemSource({ manifest, task, inputs, reference: python("print(1)") }),
  );
  const endless = python("n = int(input())\nwhile n:\n    n += 1");
  const sitting = { stdin: "1\n", inputEnded: false, seed: 1 };
  expect(placeOf(await judge().replay(program, endless, sitting))).toEqual(inThe("loop", 2));

  const file = 'test("t", () => require("./solution").f());';
  const source = unitSource(javascript("function f() {}"), { "a.test.js": file });
  const unit = await judge().build({ ...source, manifest: twice.manifest });
  const waiting = javascript("async function f() {\n  for (;;)\n    await 1;\n}");
  expect(placeOf(await lastResult(unit, waiting))).toEqual(inThe("loop", 2));
});
