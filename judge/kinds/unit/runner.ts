import type { TestResult } from "#core/judging/grading.ts";
import type { Program } from "#core/judging/program.ts";
import type { UnitTask } from "#core/kinds/unit/task.ts";
import type { ProblemVersion, Test } from "#core/problems/problem.ts";
import type { Equipment, TestRunner } from "../../grading/kind.ts";
import { judgementOf } from "./results.ts";
import { Suite, type TestPlace } from "./suite.ts";

/** Each batch gets a sandbox of its own, so no hidden file is where a visible test runs. */
export function unitRunner(
  { sandboxes }: Equipment,
  problem: ProblemVersion<UnitTask>,
  program: Program,
): TestRunner {
  return {
    async run(tests, stopsAfter) {
      const results: TestResult[] = [];
      if (!tests[0]) return results;
      const { visibility } = tests[0];
      using suite = new Suite(problem, program, visibility, (spec) =>
        sandboxes.forSubmission(spec),
      );
      for await (const ran of suite.run(tests.map(({ input }) => JSON.parse(input) as TestPlace))) {
        const { name } = tests[results.length] as Test;
        const { output, cpuMs, memoryKb } = ran;
        const judgement = judgementOf(ran, problem.manifest.limits);
        const result = { name, visibility, output, cpuMs, memoryKb, ...judgement };
        results.push(result);
        if (stopsAfter(result)) break;
      }
      return results;
    },
    [Symbol.asyncDispose]: () => Promise.resolve(),
  };
}
