import { format } from "node:util";
import * as fc from "fast-check";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { transcriptOf } from "#core/judging/transcript.ts";
import { Sandboxes } from "../../judge/backends/sandboxes.ts";
import { languageWithId } from "../../judge/languages/languages.ts";
import { PYTHONS } from "./pythons.ts";

const LIMITS = { timeMs: 5000, memoryMb: 256, outputKb: 64 };
const sandboxes = new Sandboxes(1);
beforeAll(async () => {
  for (const id of [...PYTHONS, "javascript", "typescript"])
    await sandboxes.open(languageWithId(id));
});
afterAll(() => sandboxes[Symbol.asyncDispose]());

async function runAll(language, source, runs, spec = {}) {
  await using program = sandboxes.atTerminal(
    { language, source, limits: LIMITS, ...spec },
    "submission",
  );
  return await Array.fromAsync(program.run(runs.map((one) => ({ stdin: "", ...one }))));
}

const run = async (language, source, one = {}, spec = {}) =>
  (await runAll(language, source, [one], spec))[0];

/** Prompts in angle brackets, and what was typed in square ones. */
function shown(result, stdin) {
  const frames = { output: ["", ""], prompt: ["<", ">"], input: ["[", "]"] };
  return transcriptOf(result, stdin)
    .map(({ role, text }) => frames[role].join(text))
    .join("");
}

const ASKING = {
  python: 'print("Hi")\na = input("A? ")\nb = input("ب؟ ")\nprint(a + b)',
  javascript: 'console.log("Hi"); const a = prompt("A? "); console.log(a + prompt("ب؟ "));',
  typescript: `import * as readline from "node:readline/promises";
    import { stdin as input, stdout as output } from "node:process";
    const rl = readline.createInterface({ input, output });
    console.log("Hi");
    const a: string = await rl.question("A? ");
    await new Promise((done) => setTimeout(done, 500));
    console.log(a + (await rl.question("ب؟ ")));
    rl.close();`,
};
const CALLBACKS = `const rl = require("readline").createInterface(process.stdin, process.stdout);
  console.log("Hi");
  rl.question("A? ", (a) => rl.question("ب؟ ", (b) => { console.log(a + b); rl.close(); }));`;

it.each([...Object.entries(ASKING), ["pyodide", ASKING.python], ["javascript", CALLBACKS]])(
  "a program in %s asks for a line at a time, and can be stopped to wait for one",
  async (language, source) => {
    const stdin = "x\n😀\n";
    const [whole, half] = await runAll(language, source, [
      { stdin, stopsForInput: true },
      { stdin: "x\n", stopsForInput: true },
    ]);
    expect(shown(whole, stdin)).toBe("Hi\n<A? >[x\n]<ب؟ >[😀\n]x😀\n");
    expect(shown(half, "x\n")).toBe("Hi\n<A? >[x\n]<ب؟ >");
    expect([whole.awaitsInput, half.awaitsInput]).toEqual([false, true]);
    expect(half.ending).toEqual({ kind: "exited", code: 0 });
  },
);

describe.each(PYTHONS)("%s at a terminal", (language) => {
  it("has its input by every usual name", async () => {
    const ways = [
      "sys.stdin.read()",
      "''.join(sys.stdin)",
      "''.join(sys.stdin.readlines())",
      "input() + '\\n' + sys.stdin.readline()",
      "sys.stdin.buffer.read().decode()",
      "open(0).read()",
      "open('/dev/stdin', 'rb').read().decode()",
      "os.fdopen(sys.stdin.fileno()).read()",
      "(os.read(0, 99) + os.read(0, 99)).decode()",
      "''.join(__import__('fileinput').input())",
    ];
    const runs = ways.map((way) => ({ stdin: "é\nb\n", code: `print(end=${way})` }));
    const results = await runAll(language, "import os, sys", runs);
    expect(results.map(({ printed, error }) => error ?? printed)).toEqual(ways.map(() => "é\nb\n"));
  });

  it("is the main module, with no imports but its own, and an error at its line", async () => {
    const source = "import sys\nprint(__name__)\nprint('!', file=sys.stderr)\nprint(math.pi)";
    expect(await run(language, source)).toMatchObject({
      printed: "__main__\n",
      log: "!\n",
      ending: { kind: "exited", code: 1 },
      error: { text: "NameError: name 'math' is not defined", line: 4 },
    });
  });

  it("exits as Python does, and can't catch being stopped", async () => {
    const source =
      "while True:\n  try: line = input('?')\n  except BaseException: continue\n  exit(eval(line))";
    const runs = ["None\n", "3\n", "'Bye'\n", ""].map((stdin) => ({ stdin, stopsForInput: true }));
    const results = await runAll(language, source, runs);
    expect(results.map((one) => [one.ending.code, one.log, one.awaitsInput])).toEqual([
      [0, "", false],
      [3, "", false],
      [1, "Bye\n", false],
      [0, "", true],
    ]);
  });
});

describe.each([
  ...PYTHONS.map((id) => [id, "import random\nprint(random.random())", "print('x' * %d)"]),
  ["javascript", "console.log(Math.random())", "console.log('x'.repeat(%d))"],
])("%s at a terminal", (language, random, printing) => {
  it("repeats its random numbers for a seed", async () => {
    const results = await runAll(language, random, [{ seed: 1 }, { seed: 1 }, { seed: 2 }, {}, {}]);
    expect(results[0].printed).toBe(results[1].printed);
    expect(new Set(results.map(({ printed }) => printed)).size).toBe(4);
  });

  it("keeps all that is printed, up to the limit", async () => {
    expect((await run(language, format(printing, 60_000))).printed).toHaveLength(60_001);
    expect((await run(language, format(printing, 70_000))).ending.kind).toBe("output");
  });
});

it.each([
  ["python", "print('so far')\nwhile True: pass"],
  ["javascript", "console.log('so far'); for (;;);"],
])("shows how far an endless program in %s came", async (language, source) => {
  const result = await run(language, source, {}, { limits: { ...LIMITS, timeMs: 200 } });
  expect(result).toMatchObject({ ending: { kind: "time" }, printed: "so far\n" });
});

it("gives a set of strings one order in every sandbox of CPython, and waits for threads", async () => {
  const source = `import threading
open("spends the sandbox", "w").close()
threading.Timer(0.01, print, [set("abcdefghij")]).start()`;
  const [first, second] = await runAll("python", source, [{}, {}]);
  expect(first.printed).toContain("'a'");
  expect(second.printed).toBe(first.printed);
});

describe("JavaScript at a terminal", () => {
  it.each([
    'process.stdout.write(require("fs").readFileSync(0, "utf8"))',
    'let all = ""; process.stdin.on("data", (d) => (all += d)).on("end", () => process.stdout.write(all))',
    'for await (const line of require("readline").createInterface({ input: process.stdin })) console.log(line)',
    "for (let line; (line = prompt()) !== null; ) console.log(line)",
  ])("reads by %s", async (source) => {
    expect((await run("javascript", source, { stdin: "é\nb\n" })).printed).toBe("é\nb\n");
  });

  it("reads and imports given files, and places an error after an await", async () => {
    const givenFiles = { "a.txt": "دو", "b.js": "export const b = 2;", "broken.js": "((" };
    const source = `import { b } from "./b";
      console.log(await require("fs/promises").readFile("./a.txt", "utf8"), b);
      console.error("!");
      null.x;`;
    expect(await run("javascript", source, {}, { givenFiles })).toMatchObject({
      printed: "دو 2\n",
      log: "!\n",
      error: { line: 4 },
    });
  });

  it("prints values as Node does", async () => {
    const samples = await fc.sample(fc.array(fc.jsonValue({ maxDepth: 4 })), {
      seed: 1,
      numRuns: 100,
    });
    const lines = samples.map((values) => JSON.stringify(values).slice(1, -1));
    lines.push(
      "new Map([[1, new Set('a')]]), -0, 1n, undefined, [function f() {}, new Date(0)]",
      "new (class Point { x = 1 })(), Array.from({ length: 120 }, (_, at) => at)",
      "'%s is %d', 'a', 1",
    );
    const source = lines.map((line) => `console.log(${line});`).join("\n");
    const expected = lines.map((line) => `${format(...new Function(`return [${line}]`)())}\n`);
    expect((await run("javascript", source)).printed).toBe(expected.join(""));
  });
});
