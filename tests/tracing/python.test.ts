import * as fc from "fast-check";
import { beforeAll, describe, expect, it } from "vitest";
import { MAX_ITEMS, MAX_STEPS, MAX_TEXT_LENGTH } from "#core/tracing/limits.ts";
import { readProblemFolder } from "#judge";
import { problemSource, python } from "../judge/problem.ts";
import { PYTHONS } from "../judge/pythons.ts";
import { unitSource } from "../judge/unit-problem.ts";
import { useJudge } from "../judge/use-judge.ts";
import { readRecorded, variableIn } from "./recorded.ts";

const judge = useJudge();
let twice, program, sudoku;
beforeAll(async () => {
  twice = await judge().build(problemSource());
  const compare = { case: true, prompts: false, trailingSpaces: false };
  program = await judge().build(
    problemSource({
      task: { kind: "console", compare },
      reference: python("print(1)"),
      inputs: ['{"stdin":""}'],
    }),
  );
  sudoku = await judge().build(await readProblemFolder("problems/valid-sudoku"));
});

const ADDED_BOXES = `def isValidSudoku(board):
    boxes = [set() for _ in range(9)]
    for r in range(9):
        for c in range(9):
            digit = board[r][c]
            if digit == ".":
                continue
            box = r // 3 + c // 3
            if digit in boxes[box]:
                return False
            boxes[box].add(digit)
    return True
`;

/** Each prints what would differ if the recorder called, consumed or kept something. */
const UNDISTURBED = {
  "special methods": `
def loud(name):
    return lambda *given: print(name) or 1
names = "__repr__ __str__ __eq__ __len__ __iter__ __bool__ __getattr__ __getattribute__ __getitem__ items keys"
members = {name: loud(name) for name in names.split()}
members.update(__hash__=loud("hash"), size=property(loud("size")), __class__=property(loud("class")))
class Meta(type):
    __eq__ = __hash__ = loud("meta")
made = [Meta("Loud", (base,), members)() for base in (object, list, dict, set, tuple, int, str)]
keyed = {one: one for one in made[:1]}
class Odd(Exception):
    __str__ = loud("str")
def fail():
    raise Odd(made[0])
try:
    fail()
except Odd:
    print("caught")`,
  generators: `
def numbers():
    try:
        yield 1
        yield 2
    finally:
        print("closed")
pending, letters = numbers(), iter("ab")
held = [pending]
print(next(pending), next(letters))
del pending, held
print("after")`,
  lifetimes: `
import weakref
class Noisy:
    def __del__(self):
        print("gone")
def use():
    inner = {"key": [Noisy()]}
use()
print("one")
kept = [Noisy()]
watch = weakref.ref(kept[0])
kept.pop()
print(watch())`,
  "order of evaluation": `
def say(value):
    print(value)
    return value
grid = [[0, 1], [2, 3]]
say(grid)[say(0)][say(-1)] += say(5)
say(grid)[say(0):say(1)] = say([[7]])
print(f"{grid[0]=}", sorted(n for n in globals() if n[0] != "_"), __import__("sys").gettrace())
(grid
  .pop()
  .pop(9))`,
  "the depth of recursion": `
import sys
sys.setrecursionlimit(200)
def dive(n):
    try:
        return dive(n + 1)
    except RecursionError:
        return n
print(dive(0), sys.getrecursionlimit())`,
  "ways to print": `
import sys
print("é", end="")
sys.stdout.flush()
sys.stdout.buffer.write(b"bytes")
sys.stdout.writelines(["a", "b\\n"])
sys.exit()`,
};

const CHANGES =
  `a.append(N)|a.pop()|a.pop(0)|a[N] = N|a[-1] += 1|a += [N, N]|a.insert(N, N)|a.sort()|del a[N]
a[2:5] = [N]|a.append(a.pop(0))|a[0], a[N] = a[N], a[0]|heappush(a, N)|push(N)|a.append(touch(N))
a.insert(-N, N)|a.pop(-N)|a.append(N); a[-1] = a[-2] = 3|heappop(a)
q.append(N)|q.popleft()|q.appendleft(N)|q.rotate(N)|q.extend([N, N])|q.pop()
d[N * 9] = N|d.pop(N, 0)|d[N] += 1|d[N * 7]|d.update({N: 1, 99: N})|d.popitem()|d[N] = d.pop(N, 0)|d[N, 1] = N
s.add(N * 9)|s.discard(N)|s.pop()|s ^= {N, 77}|s.add(s.pop() + 50)
g[N].append(N)|g[N] += [N]|g[N] = g[0]|box.items += [N]|box.items.append(N)|o.move_to_end(N)`.split(
    /[|\n]/,
  );

const CHANGING = `from collections import OrderedDict, defaultdict, deque
from heapq import heappop, heappush
import json
class Box: pass
def touch(n):
    a[n] = -n
    return n
def show():
    print(json.dumps([a, [*q], [*d.items()], sorted(s), g, box.items, [*o.items()]]))
a, q, s, box = [*range(60)], deque(range(60)), {*range(60)}, Box()
d, o = defaultdict(int, zip(a, a)), OrderedDict(zip(a, a))
g, box.items, push = [[n] for n in range(20)], [], a.append
`;

describe.each(PYTHONS)("in %s", (language) => {
  const record = async (problem, source, input) =>
    readRecorded(await judge().trace(problem, { language, source }, input));
  const run = (source) => record(program, source, { stdin: "" });

  it("has lines, calls, returns and variables", async () => {
    const source = "def twice(n):\n    pair = [n, 1.0]\n    print(n)\n    return 2 * pair[-2]";
    const { steps, ...recorded } = await record(twice, source, { n: 4 });
    expect(recorded).toMatchObject({ truncated: false, actual: "8" });
    expect(steps).toEqual([
      { line: 1 },
      {
        line: 1,
        call: "twice",
        variables: [
          [0, "twice", { ref: 1 }],
          [1, "n", 4],
        ],
        objects: [{ id: 1, kind: "function", name: "twice" }],
      },
      { line: 2 },
      {
        line: 3,
        variables: [[1, "pair", { ref: 2 }]],
        objects: [{ id: 2, kind: "list", splice: [[0, 0, [4, { text: "1.0" }]]] }],
      },
      { line: 4, printed: "4\n" },
      { line: 4, return: 8, read: [[2, 0]] },
    ]);
  });

  it("tells a throw from a return and a yield", async () => {
    const { steps, error } = await run(`def lazy():
    try: 1 / 0
    except Exception: yield
def fail():
    try: [][0]
    finally: list(lazy())
fail()`);
    const thrown = "IndexError: list index out of range";
    const ends = steps.flatMap((step) => step.throw ?? ("return" in step ? "return" : []));
    expect(ends).toEqual(["return", "return", thrown, thrown]);
    expect(error).toMatchObject({ text: thrown, line: 5 });
  });

  it("shows two boxes getting one number, and the cell that was read", async () => {
    const board = Array(9).fill(".........").with(0, "...5.....").with(3, "5........");
    for (const source of [
      ADDED_BOXES,
      ADDED_BOXES.replace("\n", "\n    board = [list(row) for row in board]\n"),
    ]) {
      const { steps, replay, actual } = await record(sudoku, source, { board });
      const states = steps.map((_step, index) => replay.stateAt(index));
      const line = source.split("\n").findIndex((text) => text.includes("in boxes")) + 1;
      const boxes = states
        .filter(({ frames }) => frames.at(-1).line === line)
        .map((state) => ["r", "c", "box"].map((name) => variableIn(state, name)));
      expect([actual, boxes]).toEqual([
        "false",
        [
          [0, 3, 1],
          [3, 0, 1],
        ],
      ]);
      const { read } = steps.findLast((step) => step.line === line - 3);
      expect(read.flatMap((cell) => cell.slice(1))).toEqual([3, 0]);
    }
  });

  it("counts a turn of a loop as a read", async () => {
    const { steps } = await run(`grid = ["ab", "c"]
for r, row in enumerate(grid):
    for cell in grid[r]: pass
for cell in row: pass`);
    const reads = [
      [1, 0],
      [1, 0, 0],
      [1, 0, 1],
      [1, 1],
      [1, 1, 0],
      ["row", 0],
    ];
    expect(steps.flatMap(({ read = [] }) => read)).toEqual(reads);
  });

  it("shows shared references, outer variables, and a new object at an old address", async () => {
    const { steps, replay, last } = await run(`rows = [[0] * 2] * 2
rows[0][1] = 7
total = 0
def outer():
    count = 0
    def inner():
        nonlocal count
        global total
        count = total = 5
    inner()
outer()
for n in range(3):
    fresh = None
    fresh = [n]`);
    expect(variableIn(last, "rows")).toEqual([
      [0, 7],
      [0, 7],
    ]);
    expect(new Set(last.objects[1].items.map(({ ref }) => ref)).size).toBe(1);
    const inner = replay.stateAt(steps.findIndex((step) => "return" in step));
    expect([variableIn(inner, "total", 0), variableIn(inner, "count", 1)]).toEqual([5, 5]);
    const lists = last.objects.filter((object) => object?.items.length === 1);
    expect(lists.map(({ items }) => items)).toEqual([[0], [1], [2]]);
  });

  it("shows each change to a container at the very next step", async () => {
    const change = fc
      .tuple(fc.constantFrom(...CHANGES), fc.array(fc.nat(19), { minLength: 3 }))
      .map(([text, numbers]) => text.replaceAll("N", (_n, at) => numbers[at % numbers.length]));
    const property = fc.asyncProperty(
      fc.array(change, { minLength: 50, maxLength: 60 }),
      async (lines) => {
        const { steps, replay, printed, error } = await run(
          CHANGING + lines.map((line) => `${line}\nshow()\n`).join(""),
        );
        const first = CHANGING.split("\n").length + 1;
        const shown = lines.map((_line, index) => {
          const state = replay.stateAt(steps.findIndex(({ line }) => line === first + 2 * index));
          const [a, q, d, s, g, box, o] = "a q d s g box o"
            .split(" ")
            .map((name) => variableIn(state, name));
          return [a, q, d, s, g, box[0][1], o];
        });
        expect(error).toBeUndefined();
        expect(shown).toEqual(
          printed
            .trim()
            .split("\n")
            .map((line) => JSON.parse(line)),
        );
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 3, endOnFailure: true });
  });

  it.each(Object.entries(UNDISTURBED))("leaves alone %s", async (_name, source) => {
    const sitting = { stdin: "", inputEnded: true, seed: 1 };
    const plain = await judge().replay(program, { language, source }, sitting);
    const { printed, error, truncated } = await run(source);
    expect(printed).toBe(plain.transcript.map(({ text }) => text).join(""));
    expect([error, truncated, printed === ""]).toEqual([plain.error, false, false]);
  });

  it("shows each typed line where it was read", async () => {
    const source = 'print(input("A: ") + input("B: "))';
    const { printed } = await record(program, source, { stdin: "علی\n2" });
    expect(printed).toBe("A: علی\nB: 2\nعلی2\n");
  });

  it("tells a call's arguments from the variables around it", async () => {
    const { steps } = await run("def adder(a):\n    return lambda b: a + b\nadder(1)(2)");
    expect(steps.filter(({ call }) => call).map(({ outer }) => outer)).toEqual([undefined, ["a"]]);
  });

  it("keeps the start of what is too large", async () => {
    const { last } = await run('text, many, huge = "x" * 5000, [0] * 20000, 9 ** 9999\nmany.pop()');
    expect(variableIn(last, "text")).toEqual({ start: "x".repeat(MAX_TEXT_LENGTH), length: 5000 });
    expect(last.objects[1]).toMatchObject({ size: 19_999, items: { length: MAX_ITEMS } });
    expect(variableIn(last, "huge").text).toContain("bits");
  });

  it("follows a heap that is longer than what is shown", async () => {
    const { last, printed } = await run(`from heapq import heappop, heappush
a = list(range(${MAX_ITEMS - 2}))
for n in range(4): heappush(a, -n)
for n in range(3): heappop(a)
heappush(a, -9)
heappush(a, 7)
print(a[:${MAX_ITEMS}])`);
    expect(variableIn(last, "a")).toEqual(JSON.parse(printed));
  });

  it("cuts an endless loop, even one that catches everything", async () => {
    const source = "a = []\nwhile True:\n    try: a.append(len(a))\n    except BaseException: pass";
    const { steps, truncated, verdict, last, bytes } = await run(source);
    expect([steps.length, truncated, verdict]).toEqual([MAX_STEPS, true, undefined]);
    expect(variableIn(last, "a").slice(0, 3)).toEqual([0, 1, 2]);
    expect(bytes / steps.length).toBeLessThan(60);
  });

  it("keeps its steps when memory runs out", async () => {
    const { steps, truncated, verdict } = await run('n = 1\nbig = "x" * 2 ** 30 * n');
    expect([steps.at(-1).line, truncated, verdict]).toEqual([2, true, "memory_limit_exceeded"]);
  });

  it("records a unit test's calls, and never a hidden test", async () => {
    const file = (name) =>
      `from solution import twice\ndef test_${name}():\n    assert twice(2) == 4\n`;
    const right = { language, source: "def twice(n):\n    return n * 2" };
    const problem = await judge().build(
      unitSource(right, { "a_test.py": file("shown") }, { "b_test.py": file("secret") }),
    );
    const [shown, secret] = problem.tests.map(({ input }) => JSON.parse(input));
    const passed = await record(problem, right.source, shown);
    expect([passed.actual, passed.steps.at(-1)]).toEqual(["true", { line: 2, return: 4 }]);
    const endless = await record(problem, "def twice(n):\n    return twice(n)", shown);
    expect([endless.truncated, endless.error.text]).toEqual([
      false,
      expect.stringMatching(/^RecursionError/),
    ]);
    await expect(record(problem, right.source, secret)).rejects.toThrow("no such visible test");
  });
});
