import * as fc from "fast-check";
import { beforeAll, expect, it } from "vitest";
import { MAX_ITEMS, MAX_STEPS, MAX_TEXT_LENGTH } from "#core/tracing/limits.ts";
import { javascript, problemSource, typescript } from "../judge/problem.ts";
import { unitSource } from "../judge/unit-problem.ts";
import { useJudge } from "../judge/use-judge.ts";
import { CHANGES, CHANGING, UNDISTURBED } from "./javascript-programs.ts";
import { readRecorded, variableIn } from "./recorded.ts";

const judge = useJudge();
const compare = { case: true, prompts: false, trailingSpaces: false };
let twice, program;
beforeAll(async () => {
  twice = await judge().build(problemSource());
  const reference = javascript("console.log(1)");
  const task = { kind: "console", compare };
  program = await judge().build(problemSource({ task, reference, inputs: ['{"stdin":""}'] }));
});

const record = async (...given) => readRecorded(await judge().trace(...given));
const run = (source, stdin = "") => record(program, javascript(source), { stdin });

it("shows calls, variables and what was printed, on TypeScript's own lines", async () => {
  const source = `interface Unused {
  n: number;
}
export function twice(n: number): number {
  const add = (more: number): number => n + more;
  console.log("n is", n);
  return add(n);
}`;
  const { steps, replay, actual } = await record(twice, typescript(source), { n: 4 });
  expect(actual).toBe("8");
  expect(
    steps.map(({ line, call, printed, ...step }) => [line, call ?? printed ?? step.return]),
  ).toEqual([
    ...[
      [4, "twice"],
      [5, undefined],
      [6, undefined],
      [7, "n is 4\n"],
    ],
    ...[
      [5, "add"],
      [5, undefined],
      [5, 8],
      [7, 8],
    ],
  ]);
  const inner = replay.stateAt(5).frames.at(-1).variables;
  expect(Object.fromEntries(inner)).toEqual({ n: 4, more: 4 });
});

it("shows a variable only within its block, and a closure's writes in their owner", async () => {
  const { steps, replay } = await run(`let sum = 0;
const add = (n) => { sum += n; };
for (let i = 5; i < 6; i++) {
  const sum = "inner";
  add(i);
}
made = 1;`);
  const namesAt = (at) => [...replay.stateAt(at).frames[0].variables.keys()];
  expect(namesAt(steps.findIndex(({ line }) => line === 4))).toEqual(["add", "i"]);
  expect(namesAt(steps.length).sort()).toEqual(["add", "made", "sum"]);
  expect(variableIn(replay.stateAt(steps.length), "sum")).toBe(5);
});

it("notes the cells that are read, in lists and in strings", async () => {
  const { steps } = await run(`const grid = [[1, 2]], rows = ["ab"], word = "xy";
grid[0][1];
rows[0][1];
word[1];
grid[0][0] = 3;`);
  expect(steps.slice(2).map(({ read }) => read)).toEqual([
    [
      [1, 0],
      [3, 1],
    ],
    [[2, 0, 1]],
    [["word", 1]],
    [[1, 0]],
  ]);
});

it("leaves each frame that an error passes, and a generator's at each yield", async () => {
  const { steps, error } = await run(`function* count() { yield 1; fail(); }
function fail() { throw new RangeError("far"); }
for (const n of count());`);
  const events = steps.flatMap((step) => step.call ?? step.throw ?? step.return ?? []);
  expect(events).toEqual(["count", 1, "count", "fail", "RangeError: far", "RangeError: far"]);
  expect(error.line).toBe(2);
});

it("shows a method's object, its private fields, and a supplied queue", async () => {
  const source = `class Box { #secret = 7; open = 1; peek() { return this.#secret; } }
function twice(n) {
  const queue = new MinPriorityQueue();
  queue.enqueue(n);
  return new Box().peek();
}`;
  const { steps, replay } = await record(twice, javascript(source), { n: 4 });
  const state = replay.stateAt(steps.findIndex(({ call }) => call === "peek"));
  expect([variableIn(state, "this"), variableIn(state, "this.#secret")]).toEqual([
    [["open", 1]],
    7,
  ]);
  expect(JSON.stringify(variableIn(state, "queue", 1))).toContain('["element",4]');
});

it("follows every change of lists, maps, sets and objects", async () => {
  const change = fc
    .tuple(fc.constantFrom(...CHANGES), fc.array(fc.nat(19), { minLength: 3 }))
    .map(([text, numbers]) => text.replaceAll("N", (_n, at) => numbers[at % numbers.length]));
  const changes = fc.array(fc.noBias(change), { minLength: 50, maxLength: 60 });
  const property = fc.asyncProperty(changes, async (lines) => {
    const source = CHANGING + lines.map((line) => `${line};\nshow();\n`).join("");
    const { steps, replay, printed, error } = await run(source);
    const first = CHANGING.split("\n").length + 1;
    const shown = lines.map((_line, index) => {
      const state = replay.stateAt(steps.findIndex(({ line }) => line === first + 2 * index));
      const [a, t, m, s, o, g] = [..."atmsog"].map((name) => variableIn(state, name));
      return JSON.stringify([a, t, m, s, o.sort(), g.sort()]);
    });
    expect(error).toBeUndefined();
    expect(shown).toEqual(printed.trim().split("\n"));
  });
  await fc.assert(property, { seed: 1, numRuns: 6, endOnFailure: true });
});

it.each(Object.entries(UNDISTURBED))("leaves alone %s", async (_name, source) => {
  const sitting = { stdin: "", inputEnded: true, seed: 1 };
  const plain = await judge().replay(program, javascript(source), sitting);
  const { printed, error, truncated, steps } = await run(source);
  expect(printed).toBe(plain.transcript.map(({ text }) => text).join(""));
  expect([error, truncated, printed === ""]).toEqual([plain.error, false, false]);
  expect(steps.length).toBeGreaterThan(3);
});

it("reports a syntax error as a run does", async () => {
  const broken = javascript("function twice(n) {\n  return n +;\n}");
  const { verdict, error } = await record(twice, broken, { n: 1 });
  expect({ verdict, error }).toEqual({
    verdict: "compile_error",
    error: (await judge().grade(twice, broken)).error,
  });
});

it("keeps the start of what is too large", async () => {
  const { last } = await run(
    'const text = "é".repeat(5000), many = Array(20000).fill(0);\nmany.shift();',
  );
  expect(variableIn(last, "text")).toEqual({ start: "é".repeat(MAX_TEXT_LENGTH), length: 5000 });
  expect(last.objects[1]).toMatchObject({ size: 19_999, items: { length: MAX_ITEMS } });
});

it("cuts an endless loop, even one that catches everything", async () => {
  const source = "function twice() { const a = []; for (;;) try { a.push(a.length); } catch {} }";
  const { steps, truncated, verdict, last, bytes } = await record(twice, javascript(source), {
    n: 1,
  });
  expect([steps.length, truncated, verdict]).toEqual([MAX_STEPS, true, undefined]);
  expect(variableIn(last, "a").slice(0, 3)).toEqual([0, 1, 2]);
  expect(bytes / steps.length).toBeLessThan(60);
});

it("keeps what was printed before an exit, with no marks of the terminal", async () => {
  const { printed, truncated } = await run(
    'console.log(prompt("Name: "));\nprocess.stdout.write("end"), process.exit();',
    "علی",
  );
  expect([printed, truncated]).toEqual(["Name: علی\nعلی\nend", false]);
});

it("tells a call's arguments from the variables around it", async () => {
  const { steps } = await run("const adder = (a) => (b) => a + b;\nadder(1)(2);");
  expect(steps.filter(({ call }) => call).map(({ outer }) => outer)).toEqual([undefined, ["a"]]);
});

it("records the calls of a snippet and of a unit test, and sees what they changed", async () => {
  const right = javascript("function last(list) {\n  return list.at(-1);\n}");
  const code = "const a = [1]; last(a); a[0] = 2; console.log(last(a));";
  const test = `const { last } = require("./solution"); test("t", () => { ${code} });`;
  const unit = await judge().build(unitSource(right, { "a.test.js": test }));
  const inputs = [JSON.stringify({ code })];
  const task = { kind: "snippet", compare };
  const snippet = await judge().build(problemSource({ task, reference: right, inputs }));
  for (const problem of [unit, snippet]) {
    const input = JSON.parse(problem.tests[0].input);
    const { steps, replay, printed, verdict } = await record(problem, right, input);
    const second = replay.stateAt(steps.findLastIndex(({ call }) => call === "last"));
    expect([variableIn(second, "list"), printed, verdict]).toEqual([[2], "2\n", undefined]);
  }
});
