import type { TestResult } from "#core/judging/grading.ts";
import type { Program } from "#core/judging/program.ts";
import type { UnitTask } from "#core/kinds/unit/task.ts";
import type { ProblemVersion, Test, Visibility } from "#core/problems/problem.ts";
import type { Equipment, TestRunner } from "../../grading/kind.ts";
import { judgementOf } from "./results.ts";
import { Suite, type TestPlace } from "./suite.ts";

/** Hidden files are sent only when the visible tests have ended. */
export function unitRunner(
  { sandboxes }: Equipment,
  problem: ProblemVersion<UnitTask>,
  program: Program,
): TestRunner {
  let last: { visibility: Visibility; suite: Suite } | undefined;
  function suiteFor(visibility: Visibility): Suite {
    if (last?.visibility === visibility) return last.suite;
    const suite = new Suite(problem, program, visibility, (spec) => sandboxes.forSubmission(spec));
    if (last?.visibility === "visible") suite.follow(last.suite);
    last?.suite[Symbol.dispose]();
    last = { visibility, suite };
    return suite;
  }
  return {
    async run(tests, stopsAfter) {
      const results: TestResult[] = [];
      if (!tests[0]) return results;
      const { visibility } = tests[0];
      const suite = suiteFor(visibility);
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
    [Symbol.asyncDispose]: () => Promise.resolve(last?.suite[Symbol.dispose]()),
  };
}
