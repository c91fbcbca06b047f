import type { TestResult } from "#core/judging/grading.ts";
import { GroupTree } from "#core/judging/groups.ts";
import type { Program } from "#core/judging/program.ts";
import type { PackagedProgram, StdioVersion } from "#core/kinds/stdio/task.ts";
import type { Test } from "#core/problems/problem.ts";
import { surroundingsOf } from "#core/problems/surroundings.ts";
import type { Equipment, TestRunner } from "../../grading/kind.ts";
import { Programs } from "./programs.ts";
import { runTest, type TestRun } from "./run-test.ts";
import { checkCodeLimit } from "./submission-files.ts";
import { pointsOf } from "./validation.ts";

/** Compiles the program once, and starts a process for each test. */
export function stdioRunner(
  equipment: Equipment,
  problem: StdioVersion,
  program: Program | PackagedProgram,
): TestRunner {
  const { task, manifest } = problem;
  const programs = new Programs(equipment, task, surroundingsOf(problem));
  const setting = { programs, task, limits: manifest.limits };
  const tree = new GroupTree(problem);
  // Groups often share tests, and each is run once.
  const runs = new Map<string, TestRun>();

  async function resultOf(test: Test): Promise<TestResult> {
    const { name, visibility, input, files } = test;
    const key = JSON.stringify([visibility, input, { ...files, inputArgs: [], hint: "" }]);
    const run = runs.get(key) ?? (await runTest(setting, program, test));
    runs.set(key, run);

    const { score, multiplier, ...result } = run;
    const group = tree.groupOf(test);
    const stakes = { worth: tree.worthOf(test), isAllOrNothing: group?.scoreFrom === "all" };
    const points = group && !group.isIgnored ? pointsOf(run, problem, stakes) : undefined;
    return { name, visibility, ...result, points };
  }

  return {
    async run(tests, stopsAfter) {
      checkCodeLimit(task, program);
      const results: TestResult[] = [];
      for (const test of tests) {
        const result = await resultOf(test);
        results.push(result);
        if (stopsAfter(result)) break;
      }
      return results;
    },
    [Symbol.asyncDispose]: () => programs[Symbol.asyncDispose](),
  };
}
