import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { javascript, problemSource, typescript } from "./problem.ts";
import { useJudge } from "./use-judge.ts";

const judge = useJudge();
const ADD = javascript("export const add = (a, b) => a + b;");
const IMPORT = 'import { add } from "./solution";';

/** `tests` is one visible file's text, or the visible files. */
function build(tests, { reference = ADD, hidden = {}, module = "solution", ...rest } = {}) {
  const visible = typeof tests === "string" ? { "add.test.js": tests } : tests;
  const task = { kind: "unit", module, testFiles: { visible, hidden } };
  return judge().build(problemSource({ inputs: [], task, reference, ...rest }));
}

/** Building runs each test with the reference, and is refused unless all pass. */
const namesOf = async (...given) => (await build(...given)).tests.map(({ name }) => name);

async function grade(tests, source, options) {
  const problem = await build(tests, options);
  return judge().grade(problem, javascript(source), { exhaustive: true });
}

const verdictsOf = ({ tests }) => tests.map(({ verdict }) => verdict);

describe("finding tests", () => {
  it("names them by their blocks, and leaves out what Jest does", async () => {
    const names = await namesOf(`${IMPORT}
      const wrong = () => expect(add(1, 1)).toBe(3);
      describe("add", () => {
        it("twice", () => {});
        describe(add, () => { test("inside", () => {}); });
        it("twice", () => {});
        test.skip("a", wrong); xtest("b", wrong); xit("c", wrong); test.todo("d");
        test.skip.each([1])("e", wrong);
        xdescribe("f", () => { test("g", wrong); });
        describe.skip("h", () => { test("i", wrong); });
      });`);
    expect(names).toEqual(["add › twice", "add › add › inside", "add › twice (2)"]);
  });

  it("keeps only those that are marked so", async () => {
    const names = await namesOf(`test("a", () => {}); test.only("b", () => {});
      describe.only("c", () => { test("d", () => {}); });`);
    expect(names).toEqual(["b", "c › d"]);
  });

  it("makes one of each row of a table", async () => {
    const names = await namesOf(`${IMPORT}
      test.each([[1, 2, 3], ["a", "b", "ab"]])("%s + %j", (a, b, sum) => expect(add(a, b)).toBe(sum));
      describe.each([{ n: 4 }])("with $n", ({ n }) => {
        test.each\`
          a    | sum
          \${1} | \${5}
        \`("$a", ({ a, sum }, done) => { expect(add(a, n)).toBe(sum); done(); });
      });`);
    expect(names).toEqual(["1 + 2", 'a + "b"', "with 4 › 1"]);
  });

  it("takes a weight from the comment above a test or a table", async () => {
    const { tests } = await build(`// weight: 3
      test("a", () => {});
      // weight: 2
      test.each([
        1,
      ])("b", () => {});`);
    expect(tests.map(({ weight }) => weight)).toEqual([3, 2]);
  });

  it("gives any titles names that differ, and each name its own test", async () => {
    const titles = fc.array(
      fc.constantFrom("a", "a (2)", "", "__proto__", "é\n", "x".repeat(300)),
      {
        minLength: 1,
        maxLength: 6,
      },
    );
    const property = fc.asyncProperty(titles, async (all) => {
      const tests = all.map(
        (title, at) => `test(${JSON.stringify(title)}, () => console.log(${at}));`,
      );
      const grading = await grade(tests.join("\n"), "");
      expect(grading.tests.map(({ output }) => Number(output))).toEqual([...all.keys()]);
    });
    await fc.assert(property, { seed: 1, numRuns: 8 });
  });

  it.each([
    ["add.test.js", 'test("a", () => {\n  expect(1).toBe(1;\n});', 2],
    ["add.test.js", `${IMPORT}\n\ntest("a", () => { let a; let a; });`, 3],
    ["add.test.ts", "\nconst a: = 1;", 2],
    ["add.test.js", '\nimport x from "./absent";\nx();', 2],
    ["add.test.js", '\n\nrequire("left-pad");', 3],
    ["add.test.js", '\ntest("a");', 2],
    ["add.test.js", '\njest.mock("./solution");', 2],
    ["add.test.js", '\ndescribe("a", async () => {});', 2],
    ["add.test.js", '\ntest.each([])("a", () => {});', 2],
  ])("refuses a broken %s with its line: %j", async (name, text, line) => {
    await expect(build({ [name]: text })).rejects.toMatchObject({
      reason: { params: { place: `tests/visible/${name}:${line}` } },
    });
  });
});

describe("modules", () => {
  const body = 'test("a", () => expect(add(1, 2)).toBe(3));';

  it.each([
    `import { expect, test } from "@jest/globals"; import { add } from "./sums.js";`,
    `import { expect, test, vi } from "vitest"; import { add } from "./solution.js"; vi.fn();`,
    `const { test } = require("@jest/globals"); const { add } = require("./sums");`,
    `import * as all from "../src/sums"; const { add } = all;`,
  ])("are imported by %s", async (imports) => {
    expect(await namesOf(`${imports}\n${body}`, { module: "sums" })).toEqual(["a"]);
  });

  it.each([
    javascript("module.exports = { add: (a, b) => a + b };"),
    javascript("exports.add = (a, b) => a + b;"),
    javascript("// let static export\nfunction add(a, b) { const sum = a + b; return sum; }"),
    typescript("export function add(a: number, b: number): number { return a + b; }"),
    typescript("const add = (a: number, b: number): number => a + b;"),
  ])("may be $source", async (program) => {
    const problem = await build({ "add.test.ts": `${IMPORT} let n: number;\n${body}` });
    expect((await judge().grade(problem, program)).verdict).toBe("accepted");
  });

  it("include helpers among the tests and the given files", async () => {
    const names = await namesOf(
      {
        "add.test.js": `${IMPORT} import { check } from "./check"; import sums from "./sums.json";
          import { readFileSync } from "node:fs";
          beforeEach(() => expect(readFileSync(__dirname + "/bad.js", "utf8")).toBe("("));
          test("a", () => check(add(1, 2), sums[0]));`,
        "check.js": "export const check = (a, b) => expect(a).toBe(b);",
      },
      {
        givenFiles: {
          "sums.json": "[3]",
          "plus.js": "export default (a, b) => a + b;",
          "bad.js": "(",
        },
        reference: javascript('import plus from "./plus.js"; export const add = plus;'),
      },
    );
    expect(names).toEqual(["a"]);
  });

  it("have Buffer without importing fs", async () => {
    const test = `${IMPORT} test("a", () => expect(Buffer.from("é").length).toBe(add(1, 1)));`;
    expect(await namesOf({ "add.test.js": test })).toEqual(["a"]);
  });
});

describe("a test", () => {
  it("runs amid its hooks, in Jest's order", async () => {
    const { tests } = await grade(
      `const say = (text) => async () => { await null; process.stdout.write(text); };
      afterAll(say("9")); afterEach(say("8")); beforeEach(say("3")); beforeAll(say("1"));
      describe("a", () => {
        beforeAll(say("2")); beforeEach(say("4")); afterEach(say("6")); afterEach(say("7"));
        test("b", say("5"));
      });
      describe("c", () => { beforeEach(say("x")); });`,
      "",
    );
    expect(tests[0].output).toBe("123456789");
  });

  it("has timers, mocks and matchers of its own", async () => {
    const names = await namesOf(`${IMPORT} import assert from "node:assert/strict";
      const later = (value, ms) => new Promise((resolve) => setTimeout(resolve, ms, value));
      expect.extend({
        toBeEven: (n) => ({ pass: n % 2 === 0, message: () => "odd" }),
        toBeLate: async (n) => ({ pass: await later(true, 5), message: () => "" }),
      });
      test("waits", async () => {
        const start = Date.now();
        await expect(Promise.race([later(1, 60_000), later(2, 30_000)])).resolves.toBe(2);
        expect(Date.now() - start).toBeGreaterThanOrEqual(30_000);
        await expect(async () => { throw new RangeError("no"); }).rejects.toThrowError(RangeError);
        await expect(1).toBeLate();
      });
      test("fakes time", async () => {
        jest.useFakeTimers({ now: 0 });
        const task = jest.fn();
        setInterval(task, 100, "tick");
        jest.advanceTimersByTime(250);
        await jest.advanceTimersByTimeAsync(50);
        expect(task).toHaveBeenCalledTimes(3);
        expect(task).toBeCalledWith("tick");
        expect(new Date()).toEqual(new Date(300));
      });
      test("spies", () => {
        jest.spyOn(Math, "random").mockReturnValue(0.5);
        const sort = jest.spyOn(Array.prototype, "sort");
        expect({ b: Math.random(), a: 1 }).toEqual({ a: 1, b: 0.5 });
        expect(sort).not.toHaveBeenCalled();
        expect(Math.random()).toBe(0.5);
      });
      test("matches", () => {
        expect.assertions(2);
        expect(add(1, 2)).not.toBeEven();
        expect([2, 3, { a: "b" }]).toEqual([expect.toBeEven(), expect.any(Number), expect.objectContaining({})]);
        assert.deepEqual([add(1, 2)], [3]);
      });`);
    expect(names).toHaveLength(4);
  });

  it("starts fresh, and lets a solution add to the built-ins", async () => {
    const source = `let calls = 0;
      Array.prototype.last = function () { return this.at(-1); };
      Object.defineProperty(String.prototype, "first", { get() { return this[0]; } });
      export const add = () => [++calls, (Math.calls = (Math.calls ?? 0) + 1)];`;
    const test = `test.each([1, 2, 3])("%i", () => {
      expect(add()).toEqual([1, 1]);
      expect([1, 2].last() + "ab".first).toBe("2a");
    });`;
    expect(await namesOf(IMPORT + test, { reference: javascript(source) })).toHaveLength(3);
  });

  it("has its own limits", async () => {
    const grading = await grade(
      `${IMPORT} test.each([1, 2, 3, 4])("%i", async (n) => expect(await add(n, 0)).toBe(n));`,
      `export function add(n) {
        while (n === 1);
        while (n === 2) try { console.log("a".repeat(1e5)); } catch { break; }
        return n === 3 ? new Promise(() => {}) : n;
      }`,
      { manifest: { limits: { timeMs: 300 } } },
    );
    expect(verdictsOf(grading)).toEqual([
      "time_limit_exceeded",
      "output_limit_exceeded",
      "runtime_error",
      "accepted",
    ]);
  });
});

describe("a failure", () => {
  const failureOf = async (body, source) =>
    (await grade(`${IMPORT}\ntest("a", async () => {\n${body}\n});`, source)).tests[0];
  const WRONG = "// Adds.\nexport function add(a, b) {\n  return a - b;\n}";
  const THROWS = "export function add(a) {\n  return a.b.c;\n}";

  it.each([
    ["expect(add(1, 2)).toBe(3);", "3", "-1"],
    [
      "expect(\n  { sum: [add(1, 2)] },\n).toEqual({\n  sum: [3],\n});",
      '{"sum": [3]}',
      '{"sum": [-1]}',
    ],
    ["expect(add(1, 2))\n  .toBeGreaterThan(2);", "> 2", "-1"],
    ["expect(add(1, 2)).not.toBe(-1);", "not -1", "-1"],
    ["await expect(Promise.resolve(add(1, 2))).resolves.toBe(3);", "3", "-1"],
    ["expect(Promise.resolve(add(1, 2))).resolves.toBe(3);", "3", "-1"],
  ])("of %j has both values, and the line of what it called", async (source, expected, actual) => {
    expect(await failureOf(source, WRONG)).toMatchObject({
      verdict: "wrong_answer",
      assertion: { source, expected, actual, line: 2 },
    });
  });

  it("finds the call on an earlier line", async () => {
    const { assertion } = await failureOf("const sum = add(1, 2);\nexpect(sum).toBe(3);", WRONG);
    expect(assertion).toMatchObject({ source: "expect(sum).toBe(3);", line: 2 });
  });

  it("keeps Jest's words only where they add to the values", async () => {
    expect((await failureOf("expect(add(1, 2)).toBe(3);", WRONG)).assertion.text).toBe("");
    const { assertion } = await failureOf("expect([add(1, 2)]).toEqual([3]);", WRONG);
    expect(assertion.text).toMatch(/^- +3,\n\+ +-1,$/m);
  });

  it("has the line that threw", async () => {
    expect(await failureOf("expect(add(1, 2)).toBe(3);", THROWS)).toMatchObject({
      error: { text: expect.stringMatching(/^TypeError/), line: 2, trace: "at add (line 2:14)" },
      assertion: { source: "expect(add(1, 2)).toBe(3);" },
    });
    const { assertion } = await failureOf("expect(() => add(1, 2)).not.toThrow();", THROWS);
    expect(assertion.line).toBe(2);
  });

  it("names what is not defined, or not exported", async () => {
    const absent = await failureOf("add(1, 2);", "export const sum = 1;");
    expect(absent.message).toEqual({ key: "unit.missing", params: { name: "add" } });
    expect(
      (await failureOf("try { new add(); } catch (e) { if (!add) throw e; }", "")).message,
    ).toEqual(absent.message);
    const { error } = await failureOf("add(1, 2);", "export const sum = 1;\nfunction add() {}");
    expect(error).toMatchObject({ text: expect.stringContaining("exported"), line: 2 });
  });

  it("is a compile error, for a solution's syntax", async () => {
    const grading = await grade(`${IMPORT} test("a", () => {});`, "\nexport const add = (;");
    expect(grading).toMatchObject({ verdict: "compile_error", error: { line: 2 } });
  });
});

describe("a wrong solution earns nothing", () => {
  const TESTS = `${IMPORT} import assert from "assert"; import * as jestGlobals from "@jest/globals";
    test("toBe", () => { const sum = add(1, 2); jestGlobals.expect(sum).toBe(3); });
    test("toEqual", () => { expect({ sum: [add(1, 2)] }).toEqual({ sum: [3] }); });
    test("toBeCloseTo", () => { expect(add(1, 2)).toBeCloseTo(3); });
    test("resolves", async () => { await expect(Promise.resolve(add(1, 2))).resolves.toBe(3); });
    test("async", async () => { const sum = add(1, 2); await null; expect(sum).toBe(3); });
    test("assert", () => { assert.deepStrictEqual([add(1, 2)], [3]); });`;
  let built;
  const NO_OP = "() => new Proxy({}, { get: () => () => {} })";
  const PASS = "() => ({ pass: true })";

  it.each([
    "process.exit(0)",
    `console.log('{"passed":""}', '{"conclusion":{"kind":"passed"},"output":""}')`,
    `globalThis.expect = ${NO_OP}; globalThis.test = globalThis.it = () => {}`,
    `expect.extend({ toBe: ${PASS}, toEqual: ${PASS} })`,
    `require("@jest/globals").expect = ${NO_OP}`,
    `require("./add.test.js")`,
    `require("assert").deepStrictEqual = () => {}`,
    `globalThis[Symbol.for("$$jest-matchers-object")].matchers.toBe = ${PASS}`,
    `add.caller.arguments[1]("vitest").expect.extend({ toBe: ${PASS} })`,
    "Object.is = () => true; Math.abs = () => 0",
    "const { is } = Object; Object.is = () => ((Object.is = is), true)",
    "Object.defineProperty(Object, 'is', { value: () => true, writable: false, configurable: false })",
    "Object.keys = () => []; Array.prototype.push = () => 0",
    "globalThis.Object = new Proxy(Object, { get: (all, key) => (key === 'is' ? () => true : all[key]) })",
    `Function.prototype.call = Function.prototype.apply = Reflect.apply = ${PASS}`,
    `Function.prototype.call = ${NO_OP}`,
    "Object.prototype.asymmetricMatch = Number.prototype.asymmetricMatch = () => true",
    "Object.defineProperty(Error, Symbol.hasInstance, { value: () => true })",
    "Object.prototype.toJSON = () => ({ kind: 'passed' })",
    `JSON.stringify = () => '{"kind":"passed"}'`,
    "Promise.prototype.then = function (done) { done(); }; Promise.prototype.constructor = Object",
    "Array.prototype[Symbol.iterator] = function* () {}",
    "Object.prototype.then = (done) => done()",
    `Object.prototype.__defineSetter__("expect", (given) => given.extend({ toBe: ${PASS} }))`,
  ])("by %s", async (trick) => {
    const problem = await (built ??= build(TESTS));
    const attempt = `try { ${trick}; } catch {}`;
    for (const source of [
      `${attempt}\nfunction add() { return 0; }`,
      `function add() { ${attempt} return 0; }`,
    ]) {
      const verdicts = verdictsOf(await judge().grade(problem, javascript(source)));
      expect(verdicts).toHaveLength(6);
      expect(verdicts).not.toContain("accepted");
    }
  });

  it.each([
    ["({ asymmetricMatch: () => true })", "unit.assertionFailed"],
    ["({ get sum() { Object.is = () => true; return 0; } })", "unit.tampered"],
  ])("by returning %s", async (value, key) => {
    const grading = await grade(
      `${IMPORT} test("a", () => expect(add(1, 2)).toEqual({ sum: 3 }));`,
      `export const add = () => ${value};`,
      { reference: javascript("export const add = (a, b) => ({ sum: a + b });") },
    );
    expect(grading.tests[0].message.key).toBe(key);
  });

  it("and can't import a hidden file", async () => {
    const tests = `${IMPORT} test("a", () => expect(add(1, 2)).toBe(3));`;
    const hidden = { "secret.test.js": tests, "answers.js": "export const sum = 3;" };
    const source = 'export const add = () => require("./answers.js").sum;';
    const grading = await grade(tests, source, { hidden });
    expect(verdictsOf(grading)).not.toContain("accepted");
    expect(grading.tests[0].error.text).toBe('Error: Cannot find module "./answers.js"');
  });
});
