/** The format's less common clauses, each through the steps of `mizan verify`. */
import { describe, expect, it } from "vitest";
import { formatMessage } from "#core/messages/format.ts";
import { PackageCheck, readProblem } from "#judge";
import { useJudge } from "../judge/use-judge.ts";
import { ADD, cases, packageFolder, SUBTRACT, type Files } from "./packages.ts";

const judge = useJudge({ slots: 1, only: ["python", "javascript", "java", "c"] });

const PASS = "import sys\nsys.exit(42)\n";
const READ_JS = 'const [a, b] = require("fs").readFileSync(0, "utf8").split(" ").map(Number);\n';

async function verified(files: Files, settings = "limits: { time_limit: 2 }") {
  using written = packageFolder({
    "problem.yaml": `problem_format_version: 2025-09\nname: Sum\n${settings}\n`,
    "statement/problem.en.md": "Add them.\n",
    ...cases({ "sample/1": [1, 2], "secret/1": [5, 6] }),
    ...files,
  });
  const check = new PackageCheck(
    judge(),
    await judge().build((await readProblem(written.folder, judge().files)).source),
  );
  await check.checkValidators();
  await check.settleTimeLimit();
  const submissions = await check.checkSubmissions();
  await check.chooseReference();
  const inWords = (messages) => messages.map((one) => formatMessage(one, "en"));
  return {
    version: check.version,
    faults: inWords(check.faults),
    warnings: inWords(check.warnings),
    missed: submissions.filter(({ ok, grading }) => !ok || !grading).map(({ path }) => path),
  };
}

const CLEAN = { faults: [], warnings: [], missed: [] };

describe("a learner who sends the accepted file", () => {
  it.each([
    [
      "python",
      "adder.py",
      "def add(a, b): return a + b\n",
      "python3/main.py",
      "add = __import__('adder').add\nprint(add(*map(int, input().split())))\n",
    ],
    [
      "javascript",
      "adder.js",
      "exports.add = (a, b) => a + b;\n",
      "javascript/main.js",
      `${READ_JS}console.log(require("./adder").add(a, b));\n`,
    ],
    [
      "java",
      "Adder.java",
      "public class Adder { static int add(int a, int b) { return a + b; } }\n",
      "java/Main.java",
      "public class Main { public static void main(String[] x) { var in = new java.util.Scanner(System.in); System.out.println(Adder.add(in.nextInt(), in.nextInt())); } }\n",
    ],
    [
      "c",
      "adder.c",
      "int add(int a, int b) { return a + b; }\n",
      "c/grader.c",
      '#include <stdio.h>\nint add(int, int);\nint main() { int a, b; scanf("%d %d", &a, &b); printf("%d", add(a, b)); }\n',
    ],
    [
      "python",
      "add.py",
      ADD.replace("b)", 'b + int(open("zero.txt").read()))'),
      "default/zero.txt",
      "0\n",
    ],
  ])("solves the problem in %s, as %s", async (language, name, source, included, text) => {
    const { version, ...found } = await verified({
      [`submissions/accepted/${name}`]: source,
      [`include/${included}`]: text,
    });
    expect(found).toEqual(CLEAN);
    expect(version.reference).toEqual({ language, source });
    expect((await judge().grade(version, { language, source })).verdict).toBe("accepted");
  });

  it("must be able to, or the package doesn't verify", async () => {
    const { faults } = await verified(
      { "submissions/accepted/add.py": ADD },
      "languages: c\nlimits: { time_limit: 2 }",
    );
    expect(faults).toEqual([expect.stringContaining("a learner could send")]);
  });

  it("is held to the limit on code", async () => {
    const { version } = await verified({}, "limits: { time_limit: 2, code: 1 }");
    expect(
      await judge().grade(version, { language: "python", source: ADD + "#".repeat(1024) }),
    ).toMatchObject({
      verdict: "compile_error",
      message: { params: { limit: 1 } },
    });
  });
});

it.each([
  ["allow_file_writing: true", "accepted"],
  ["", "run_time_error"],
])("files a program that writes, under %j, as %s", async (setting, label) => {
  const found = await verified(
    {
      "include/default/notes.txt": "",
      // No test may find what an earlier one wrote.
      [`submissions/${label}/note.py`]: `assert not open("notes.txt").read()\nopen("notes.txt", "w").write("x")\n${ADD}`,
      [`submissions/${label}/note.js`]: `const fs = require("fs");\nfs.appendFileSync("new.txt", "1");\n${READ_JS}console.log((a + b) * fs.readFileSync("new.txt", "utf8"));\n`,
    },
    `${setting}\nlimits: { time_limit: 2 }`,
  );
  expect(found).toMatchObject(CLEAN);
});

describe("validators", () => {
  it("each get their own arguments and files, and constants as they were written", async () => {
    const found = await verified(
      {
        "data/test_group.yaml": "input_validator_args: { first: [007], second: [B] }\n",
        "input_validators/first.py":
          'import sys\nsys.exit(42 if sys.argv[1:] == ["007"] and {{big}} % 10 == 3 else 43)\n',
        "input_validators/second/__main__.py":
          'import sys\nsys.exit(42 if sys.argv[1:] == open("own.txt").read().split() else 43)\n',
        "input_validators/second/own.txt": "B\n",
      },
      "limits: { time_limit: 2 }\nconstants: { big: 1000000000000000003 }",
    );
    expect(found).toMatchObject(CLEAN);
  });

  it("are held to the data that tests them", async () => {
    const { faults } = await verified({
      "input_validators/lax.py": PASS,
      "data/invalid_input/junk.in": "junk\n",
      ...cases({
        "invalid_output/right": [1, 2],
        "invalid_output/wrong": [1, 2],
        "valid_output/wrong": [1, 2],
      }),
      "data/invalid_output/right.out": "3\n",
      "data/invalid_output/wrong.out": "4\n",
      "data/valid_output/wrong.out": "4\n",
    });
    expect(faults).toEqual([
      expect.stringContaining("refuses invalid_input/junk"),
      expect.stringContaining("invalid_output/right.out is accepted"),
      expect.stringContaining("valid_output/wrong.out is rejected"),
    ]);
  });

  it("end an interactive program's input by closing their output", async () => {
    const found = await verified(
      {
        "output_validator/talk.py":
          "import os, sys\nos.write(1, open(sys.argv[1], 'rb').read())\nos.close(1)\nsys.exit(42 if sys.stdin.read() == open(sys.argv[2]).read() else 43)\n",
        "submissions/accepted/all.py":
          "import sys\nprint(sum(map(int, sys.stdin.read().split())))\n",
      },
      "type: interactive\nlimits: { time_limit: 2 }",
    );
    expect(found).toMatchObject(CLEAN);
  });
});

it("holds submissions to patterns and to DOMjudge's labels, and times them where they must be quick", async () => {
  const { version, missed } = await verified(
    {
      "submissions/submissions.yaml":
        'part/slow.py:\n  "secret/{ 1, 2 }": { permitted: [AC], required: [AC] }\n',
      "submissions/part/slow.py": `import time\n${ADD}while a == 5 and time.process_time() < 0.3: pass\n`,
      "submissions/compiler_error/open.py": "print(",
      "submissions/compiler_error/compiles.py": ADD,
      "submissions/other/tagged.py": `# @EXPECTED_RESULTS@: CORRECT\n${SUBTRACT}`,
    },
    "limits: { time_resolution: 0.1, time_multipliers: { ac_to_time_limit: 10 } }",
  );
  expect(missed).toEqual(["submissions/compiler_error/compiles.py", "submissions/other/tagged.py"]);
  expect(version.manifest.limits.timeMs).toBeGreaterThan(2500);
});
