import { writeFile } from "node:fs/promises";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { exportEntries, PackageCheck, readProblem, zipOf } from "#judge";
import { useJudge } from "../judge/use-judge.ts";
import {
  ADD,
  ADD_SMALL,
  cases,
  INTERACTIVE,
  LEGACY,
  packageFolder,
  SCORED,
  SUBTRACT,
  type Files,
} from "./packages.ts";

const judge = useJudge({ slots: 1, only: ["python", "javascript"] });

async function build(files: Files) {
  using written = packageFolder(files);
  return await judge().build((await readProblem(written.folder, judge().files)).source);
}
const python = (source: string) => ({ language: "python", source });
const verdictOf = async (problem, source: string) =>
  (await judge().grade(problem, python(source))).verdict;

/** A package with its own validator, whose body has `answer`, `output` and `tell(file, text)`. */
function validated(body: string, base = LEGACY): Files {
  const source = `import sys
answer, output = int(open(sys.argv[2]).read()), int(input())
def tell(name, text): open(sys.argv[3] + name, "w").write(text)
${body}\n`;
  return base === LEGACY
    ? {
        ...base,
        "problem.yaml": "validation: custom\nvalidator_flags: 3\n",
        "output_validators/near.py": source,
      }
    : { ...base, "output_validator/near.py": source };
}

describe("a pass-fail package", () => {
  it("gets its time limit, its reference solution and each label", async () => {
    const check = new PackageCheck(
      judge(),
      await build({
        ...LEGACY,
        "problem.yaml": "limits: { time_multiplier: 4 }\n",
        "submissions/accepted/slow.py": `import time\n${ADD}while a == 5 and time.process_time() < 0.3: pass\n`,
        "submissions/accepted/add.js":
          'const [a, b] = require("fs").readFileSync(0, "utf8").split(" ");\nconsole.log(+a + +b);',
        "submissions/runtime_error/exit.py": `${ADD}exit(3)\n`,
        "submissions/time_limit_exceeded/quick.py": ADD,
        "submissions/wrong_answer/either.py": `# @EXPECTED_RESULTS@: RUN-ERROR, TIMELIMIT\n1 / 0\n`,
      }),
    );
    await check.settleTimeLimit();
    const missed = (await check.checkSubmissions()).filter(({ ok }) => !ok);
    await check.chooseReference();
    expect(missed.map((one) => one.path)).toEqual(["submissions/time_limit_exceeded/quick.py"]);
    expect(check.version.manifest.limits.timeMs).toBe(2000);
    expect(check.version.reference).toEqual(python(ADD));
  });

  it("has an invalid input named, and a broken input validator dropped", async () => {
    const check = new PackageCheck(
      judge(),
      await build({
        ...LEGACY,
        "data/secret/2.in": "5  6\n",
        "input_validators/broken.py": "import nothing_like_it\n",
      }),
    );
    await check.checkValidators();
    expect(check.faults).toMatchObject([
      { key: "judge.validatorRefusesAll" },
      { params: { name: "secret/2" } },
    ]);
    expect(check.version.task.inputValidators.map((one) => one.path)).toEqual([
      "input_validators/check.py",
    ]);
  });

  it("puts its included files beside a submission", async () => {
    const problem = await build({
      ...LEGACY,
      "include/python3/sums.py": "def add(a, b): return a + b\n",
    });
    expect(
      await verdictOf(problem, "from sums import add\nprint(add(*map(int, input().split())))"),
    ).toBe("accepted");
  });
});

describe("a custom validator", () => {
  it("decides by 42 and 43, with its arguments and its two messages", async () => {
    const problem = await build(
      validated(
        'tell("teammessage.txt", "Far off"); tell("judgemessage.txt", str(answer))\nsys.exit(42 if abs(answer - output) <= int(sys.argv[4]) else 43)',
      ),
    );
    expect(await verdictOf(problem, ADD.replace("a + b", "a + b + 3"))).toBe("accepted");
    const { tests } = await judge().grade(problem, python(SUBTRACT));
    expect(tests[0]).toMatchObject({
      verdict: "wrong_answer",
      message: { params: { text: "Far off" } },
      staffNote: "3",
    });
  });

  it.each(["sys.exit(0)", "1 / 0"])("gives no verdict by %s", async (body) => {
    await expect(verdictOf(await build(validated(body)), ADD)).rejects.toMatchObject({
      name: "ToolFailure",
    });
  });

  it("must compile", async () => {
    await expect(build(validated("def ("))).rejects.toThrow(/near.py doesn't compile/);
  });
});

describe("an interactive problem", () => {
  const right = INTERACTIVE["submissions/accepted/halve.py"];
  it.each([
    ["is right", right, "accepted"],
    [
      "guesses on after the validator has left",
      "while True: print(1, flush=True); input()",
      "wrong_answer",
    ],
    ["crashes first", "1 / 0", "runtime_error"],
    ["crashes after the right answer", `${right}1 / 0`, "runtime_error"],
    [
      "closes its output, and crashes later",
      "import os, time\nos.close(1)\ntime.sleep(0.2)\n1 / 0",
      "runtime_error",
    ],
    ["only listens", "input()", "time_limit_exceeded"],
  ])("judges a program that %s", async (_, source, verdict) => {
    expect(await verdictOf(await build(INTERACTIVE), source)).toBe(verdict);
  });
});

it("lets no program that spins after its rejection set the time limit, or go on", async () => {
  const problem = await build({
    ...INTERACTIVE,
    "problem.yaml": "problem_format_version: 2025-09\ntype: interactive\n",
    "data/secret/2.in": "3\n",
    "submissions/wrong_answer/spin.py": "print('?', flush=True)\nwhile True: pass\n",
  });
  const check = new PackageCheck(judge(), problem);
  await check.settleTimeLimit();
  expect(check.version.manifest.limits.timeMs).toBe(1000);
  expect((await check.checkSubmissions())[1]).toMatchObject({
    ok: true,
    grading: { tests: { length: 1 } },
  });
});

describe("a scored problem", () => {
  const pointsOf = ({ score }) =>
    score.groups.map(({ points, verdict }) => (verdict ? points : null));

  it("scores by its groups, and runs no test that can't count", async () => {
    const problem = await build(SCORED);
    const grading = await judge().grade(problem, python(ADD_SMALL));
    expect(grading).toMatchObject({
      verdict: "wrong_answer",
      score: { points: 50, best: 100, fraction: 0.5 },
    });
    expect(pointsOf(grading)).toEqual([30, 20, 0, null]);
    expect(grading.tests.at(-1).name).toBe("secret/c-large/1");
    expect(await judge().regrade(problem, python("unused"), { problem, grading })).toEqual(grading);
  });

  it("takes a share of a test from its validator, but not in a pass-fail group", async () => {
    const halve = (when: string) =>
      validated(`if answer == ${when}: tell("score_multiplier.txt", "0.5")\nsys.exit(42)`, SCORED);
    expect((await judge().grade(await build(halve("501")), python(ADD))).score.points).toBe(90);
    await expect(verdictOf(await build(halve("2")), ADD)).rejects.toThrow(/pass-fail group/);
  });

  const legacy: Files = {
    ...Object.fromEntries(
      Object.entries(LEGACY).filter(([name]) => !name.startsWith("data/secret")),
    ),
    "problem.yaml": "type: scoring\n",
    "data/testdata.yaml": "on_reject: continue\ngrader_flags: ignore_sample\n",
    "data/secret/testdata.yaml": "grader_flags: first_error accept_if_any_accepted\n",
    "data/secret/g1/testdata.yaml": "on_reject: break\naccept_score: 25\ngrader_flags: min\n",
    "data/secret/g2/testdata.yaml": "on_reject: break\naccept_score: 75\ngrader_flags: min\n",
    ...cases({
      "secret/g1/1": [3, 4],
      "secret/g1/2": [4, 4],
      "secret/g2/1": [3, 4],
      "secret/g2/2": [300, 4],
    }),
    "submissions/partially_accepted/small.py": ADD_SMALL,
  };

  it.each([
    ["legacy", "icpc", legacy, [100, 25, 0]],
    ["legacy", "icpc-legacy", legacy, [100, 25, 0]],
    ["2025-09", "icpc", SCORED, [100, 50]],
  ])(
    "of the %s format keeps its labels and scores in an export as %s",
    async (_, format, files, scores) => {
      async function checked(problem) {
        const check = new PackageCheck(judge(), problem);
        await check.settleTimeLimit();
        const submissions = await check.checkSubmissions();
        expect(submissions.map(({ ok, grading }) => ok && grading?.score?.points)).toEqual(scores);
        return check.version;
      }
      const first = await checked(await build(files));
      using written = packageFolder({ other: "" });
      const zip = path.join(written.folder, "again.zip");
      await writeFile(
        zip,
        await zipOf("baskets", await exportEntries(first, { format }), judge().files),
      );
      const again = await checked(
        await judge().build((await readProblem(zip, judge().files)).source),
      );
      expect(again).toMatchObject({
        task: { format: format === "icpc" ? "2025-09" : "legacy" },
        credits: first.credits,
        images: first.images,
      });
      expect([again.manifest, again.content]).toEqual([first.manifest, first.content]);
    },
  );
});
