import { writeFile } from "node:fs/promises";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { exportEntries, PackageCheck, readProblem, zipOf } from "#judge";
import { ADD, ADD_SMALL, packageFolder, type Files } from "../icpc/packages.ts";
import { useJudge } from "../judge/use-judge.ts";
import { checker, CHECKER, descriptor, FULL, HEADER, solution, source } from "./packages.ts";

const judge = useJudge({ slots: 1, only: ["python", "cpp"] });
const python = (source: string) => ({ language: "python", source });

async function build(changes: Files) {
  using written = packageFolder({ ...FULL, ...changes });
  return await judge().build((await readProblem(written.folder, judge().files)).source);
}

/** Each solution's verdict and score, once all is seen to be in order. */
async function outcomesOf(problem) {
  const check = new PackageCheck(judge(), problem);
  await check.checkValidators();
  const checked = await check.checkSubmissions();
  expect([...check.faults, ...checked.filter(({ ok }) => !ok)]).toEqual([]);
  return Object.fromEntries(
    checked.map(({ path, grading }) => [
      /\w+(?=\.\w+$)/.exec(path)[0],
      [grading.verdict, grading.score?.points].join(" ").trim(),
    ]),
  );
}

async function expectAlsoOfExport(problem, outcomes: Record<string, string>) {
  expect(await outcomesOf(problem)).toEqual(outcomes);
  using written = packageFolder({});
  const zip = path.join(written.parent, "export.zip");
  await writeFile(zip, await zipOf("again", await exportEntries(problem), judge().files));
  expect(
    await outcomesOf(await judge().build((await readProblem(zip, judge().files)).source)),
  ).toEqual(outcomes);
}

describe("a Polygon package", () => {
  it("is judged by its testlib checker, whose own failure is no verdict", async () => {
    const problem = await build({
      "problem.xml": descriptor({ tools: checker("files/check.cpp") }),
      "files/check.cpp": CHECKER,
      "files/testlib.h": HEADER,
    });
    await expectAlsoOfExport(problem, { add: "accepted", subtract: "wrong_answer" });
    const first = async (code: string) => (await judge().grade(problem, python(code))).tests[0];
    expect(await first("print(-3)")).toMatchObject({ verdict: "accepted" });
    expect(await first("print(4)")).toMatchObject({ staffNote: "wrong answer not the sum" });
    expect(await first("print('x')")).toMatchObject({ verdict: "wrong_answer" });
    await expect(first("print(13)")).rejects.toThrow(/FAIL unlucky/);
  });

  it("has its tests generated, validated by group, and scored with dependencies", async () => {
    const problem = await build({
      "problem.xml": descriptor({
        tests: [
          'sample="true" group="small" points="0"',
          'group="last" points="20"',
          'cmd="gen 3 4" group="small" points="30"',
          'cmd="gen files" from-file="4" group="large" points="7"',
          'cmd="gen files" from-file="5" group="large" points="8"',
          'cmd="gen 5 6" group="large" points="35"',
        ],
        groups: `<group name="small" points="30" points-policy="complete-group"/>
          <group name="large" points-policy="each-test"/>
          <group name="last" points-policy="complete-group"><dependencies><dependency group="large"/></dependencies></group>`,
        tools: `<validators><validator>${source("files/val.py")}</validator></validators>`,
        solutions:
          solution("main", "add.py") +
          solution("time-limit-exceeded-or-accepted", "slow.py") +
          solution(
            "rejected",
            "small.py",
            '<extra-tags><extra-tag group="small" tag="accepted"/></extra-tags>',
          ),
      }),
      "tests/01.a": undefined,
      "tests/02": "8 9\r\n",
      "tests/02.a": undefined,
      "files/val.py":
        "import sys\nsys.exit(3 * (int(input().split()[0]) > (9 if sys.argv[4] == 'small' else 500)))",
      "solutions/slow.py": ADD,
      "solutions/small.py": ADD_SMALL,
    });
    expect([problem.task.recipes, problem.task.samples]).toEqual([undefined, []]);
    expect(problem.tests.map(({ expected }) => Number(JSON.parse(expected)))).toEqual([
      3, 3, 7, 401, 501, 11, 17,
    ]);
    await expectAlsoOfExport(problem, {
      add: "accepted 100",
      slow: "accepted 100",
      small: "wrong_answer 65",
    });
    await expect(judge().answer(problem, [{ stdin: "501 1" }])).rejects.toThrow(/input format/);
  });

  it("scores a test by its checker's points", async () => {
    const problem = await build({
      "problem.xml": descriptor({
        judging: 'treat-points-from-checker-as-percent="true"',
        tests: ['sample="true"', 'points="40"'],
        tools: checker("check.py"),
        solutions: solution("main", "add.py") + solution("rejected", "near.py"),
      }),
      "check.py": `import sys
found, wanted = (int(open(name).read()) for name in sys.argv[2:])
print("points", max(0, 100 - 75 * abs(found - wanted)), "by distance", file=sys.stderr)
sys.exit(7)`,
      "solutions/near.py": ADD.replace("a + b", "a + b + 1"),
    });
    await expectAlsoOfExport(problem, { add: "accepted 40", near: "accepted 10" });
    expect((await judge().grade(problem, python("print(9)"))).verdict).toBe("wrong_answer");
  });

  it("runs its interactor, and then its checker on what that wrote", async () => {
    const problem = await build({
      "problem.xml": descriptor({
        tools: `${checker("check.py")}<interactor>${source("talk.py")}</interactor>`,
        solutions: ["main add", "wrong-answer subtract", "presentation-error words"]
          .map((pair) => solution(pair.split(" ")[0], `${pair.split(" ")[1]}.py`))
          .join(""),
      }),
      "tests/02.a": undefined,
      "talk.py": `import sys
print(open(sys.argv[1]).read(), end="", flush=True)
reply = input()
open(sys.argv[2], "w").write(reply + "\\n")
sys.exit(2 if reply.isalpha() else 0)`,
      "check.py": "import sys\nsys.exit(open(sys.argv[2]).read() != open(sys.argv[3]).read())",
      "solutions/words.py": "print('three', flush=True)\ninput()\ninput()",
    });
    expect(problem.tests[1].expected).toBe(JSON.stringify("501\n"));
    await expectAlsoOfExport(problem, {
      add: "accepted",
      subtract: "wrong_answer",
      words: "wrong_answer",
    });
  });

  it("builds its grader with each solution", async () => {
    const problem = await build({
      "problem.xml": descriptor({
        resources:
          '<file for-types="cpp.*" path="files/grader.cpp"><assets><asset name="solution"/></assets></file>',
        solutions: solution("main", "add.cpp"),
      }),
      "files/grader.cpp":
        '#include <cstdio>\nint add(int, int);\nint main() { int a, b; scanf("%d%d", &a, &b); printf("%d", add(a, b)); }',
      "solutions/add.cpp": "int add(int a, int b) { return a + b; }",
    });
    expect(await outcomesOf(problem)).toEqual({ add: "accepted" });
  });

  it.each<[RegExp, string, Files]>([
    [/secret\/03: The generator failed\. gen x 1: [^]*ValueError/, 'cmd="gen x 1"', {}],
    [/gen: It printed nothing/, 'cmd="gen"', { "files/gen.py": "" }],
    [/no file named 3/, 'cmd="gen files" from-file="3"', {}],
    [/solutions\/add\.py: .*exit code 5/, 'cmd="gen 1 1"', { "solutions/add.py": "exit(5)" }],
  ])("is refused with %s", async (message, test, changes) => {
    const files = { "problem.xml": descriptor({ tests: ["", "", test] }), ...changes };
    await expect(build(files)).rejects.toThrow(message);
  });
});
