import { describe, expect, it } from "vitest";
import { readProblem, readProblemFolder } from "#judge";
import { FILES, writeFolder, writeKind } from "./folder.ts";
import { javascript, problemSource, python, RIGHT } from "./problem.ts";
import { PYTHONS } from "./pythons.ts";
import { useJudge } from "./use-judge.ts";

const judge = useJudge();
const givenFiles = {
  "helper.ts": "export const double = (n: number) => 2 * n;",
  "factor.txt": "2\nدو\n",
  "helper.py": "def double(n):\n    return 2 * n\n",
};
const inputs = ['{"n":21}', '{"n":4}', '{"n":5}'];

async function expectAccepted(program, source = { givenFiles }) {
  const problem = await judge().build(problemSource({ inputs, ...source }));
  const { verdict, tests, error } = await judge().grade(problem, program);
  expect([verdict, error, ...tests.flatMap((test) => test.error ?? [])]).toEqual([
    "accepted",
    undefined,
  ]);
}

describe.each(PYTHONS)("given files in %s", (language) => {
  const twice = (body) => ({ language, source: `def twice(n):\n  ${body.join("\n  ")}` });

  it("are read, listed and imported", () =>
    expectAccepted(
      twice([
        "import helper, os, pathlib",
        'assert sorted(os.listdir()) == ["factor.txt", "helper.py", "helper.ts"]',
        'assert pathlib.Path("factor.txt").read_text(encoding="utf-8") == "2\\nدو\\n"',
        'assert os.path.isfile("./factor.txt") and not os.path.exists("other.txt")',
        'assert os.path.getsize(os.path.abspath("factor.txt")) == 7',
        'return helper.double(n) // 2 * int(open("factor.txt").readline())',
      ]),
    ));

  it("leave room for a program's own files, which the next test doesn't see", () =>
    expectAccepted(
      twice([
        "import os",
        'assert not os.path.exists("own.txt")',
        'with open("own.txt", "w") as file: file.write(str(n))',
        'with open("own.txt", "a") as file: file.write(f" {n}")',
        'os.makedirs("a/b"); os.rename("own.txt", "a/b/own.txt")',
        'return sum(map(int, open("a/b/own.txt").read().split()))',
      ]),
    ));

  it.each([
    'open("factor.txt", "w").close()',
    'os.chmod("factor.txt", 0o644); open("factor.txt", "r+", buffering=1).write("3\\n")',
    'os.remove("factor.txt")',
    'os.rename("helper.py", "factor.txt")',
  ])("are whole again after %s", (change) =>
    expectAccepted(
      twice([
        "import os",
        'factor = int(open("factor.txt").readline())',
        `try: ${change}`,
        "except OSError: pass",
        "return factor * n",
      ]),
    ),
  );

  it("are gone for the next program", async () => {
    await expectAccepted({ ...RIGHT.python, language });
    await expectAccepted(twice(["import os", "return 2 * n + len(os.listdir())"]), {});
  });
});

it.each([
  [
    "javascript",
    `const fs = require("fs"), text = fs.readFileSync(__dirname + "/factor.txt", "utf8");
    function twice(n) {
      if (text !== "2\\nدو\\n" || fs.readFileSync("factor.txt").toString() !== text) return 0;
      try { fs.writeFileSync("factor.txt", "3"); } catch (error) { if (error.code !== "EACCES") return 0; }
      fs.appendFileSync("own.txt", String(n));
      return parseInt(fs.readFileSync("factor.txt", "utf8")) * fs.readFileSync("own.txt", "utf8");
    }`,
  ],
  ["typescript", 'import { double } from "./helper";\nconst twice = (n: number) => double(n);'],
  ["pypy", "from helper import double\ndef twice(n): return double(n)"],
  [
    "cpp",
    `int twice(int n) {
      int factor = 0;
      ifstream("factor.txt") >> factor;
      ofstream("factor.txt") << 3;
      return factor * n;
    }`,
  ],
])("gives them to a function in %s", (language, source) => expectAccepted({ language, source }));

const IN_PYTHON = 'twice = lambda n: n * int(open("factor.txt").read())\n';
const IN_NODE = 'const twice = (n) => n * require("fs").readFileSync("factor.txt", "utf8");\n';

it.each([
  ["console", python(`${IN_PYTHON}print(twice(int(input())))`)],
  ["console", javascript(`${IN_NODE}console.log(twice(prompt()));`)],
  ["snippet", python(IN_PYTHON)],
  ["snippet", javascript(IN_NODE)],
  ["unit", python(IN_PYTHON)],
  ["unit", javascript(IN_NODE)],
])("gives them to a %s problem's %o", async (kind, program) => {
  const folder = writeKind(kind, program, "", { "files/factor.txt": "2" });
  const problem = await judge().build(await readProblemFolder(folder));
  expect((await judge().grade(problem, program)).verdict).toBe("accepted");
});

it.each([
  python('import helper\nopen("own.txt", "x").close()\nprint(helper.double(int(input())))'),
  javascript(`const { readFileSync: read } = require("fs");
    console.log(parseInt(read("factor.txt", "utf8")) * read(0, "utf8"));`),
])("gives them to a program on standard input in $language", async (program) => {
  const tests = { "1.in": "21\n", "1.ans": "42\n", "2.in": "4\n", "2.ans": "8\n" };
  const none = Object.fromEntries(Object.keys(FILES).map((name) => [name, undefined]));
  const { source } = await readProblem(writeFolder({ ...none, ...tests }), judge().files);
  const problem = await judge().build({ ...source, givenFiles });
  expect((await judge().grade(problem, program)).verdict).toBe("accepted");
});

it("gives them to the reference", () =>
  expectAccepted(RIGHT.javascript, {
    givenFiles,
    reference: python("from helper import double as twice"),
  }));
