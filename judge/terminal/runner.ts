import type { TestResult } from "#core/judging/grading.ts";
import type { Compared } from "#core/judging/printed-answer.ts";
import type { Program } from "#core/judging/program.ts";
import { hasWrittenAnswers } from "#core/problems/no-reference.ts";
import type { ProblemSource, Test } from "#core/problems/problem.ts";
import { surroundingsOf } from "#core/problems/surroundings.ts";
import type { Sandboxes } from "../backends/sandboxes.ts";
import { KEPT_ANSWER_CHARS, type TestRunner } from "../grading/kind.ts";
import { resultOf, runFor } from "./results.ts";

/** Compiles or loads the program once. With no tests to run, it does only that. */
export function terminalRunner(
  sandboxes: Sandboxes,
  problem: Pick<ProblemSource, "manifest" | "givenFiles" | "task" | "reference">,
  program: Program,
  compared: Compared,
): TestRunner {
  const { limits, echo } = problem.manifest;
  const written = hasWrittenAnswers(problem) ? { echo } : undefined;
  const terminal = sandboxes.atTerminal(
    { ...program, ...surroundingsOf(problem), limits },
    "submission",
  );
  let chars = 0;
  return {
    async run(tests, stopsAfter) {
      const results: TestResult[] = [];
      for await (const ran of terminal.run(tests.map(({ input }) => runFor(input)))) {
        const result = resultOf(tests[results.length] as Test, ran, compared, limits, written);
        chars += result.actual?.length ?? 0;
        if (chars > KEPT_ANSWER_CHARS) delete result.actual;
        results.push(result);
        if (stopsAfter(result)) break;
      }
      return results;
    },
    [Symbol.asyncDispose]: async () => terminal[Symbol.asyncDispose](),
  };
}
