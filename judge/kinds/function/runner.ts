import type { Program } from "#core/judging/program.ts";
import { Uncallable } from "../../grading/compile-errors.ts";
import type { Equipment, TestRunner } from "../../grading/kind.ts";
import { declarationsIn, misdeclared, missing } from "./declarations.ts";
import type { FunctionVersion } from "./problem.ts";
import { runTests } from "./run-tests.ts";
import { openSubmission } from "./solution.ts";
import { Toolkit } from "./toolkit.ts";

/** Keeps the program loaded in one sandbox for all of its tests. */
export function functionRunner(
  { sandboxes }: Equipment,
  problem: FunctionVersion,
  program: Program,
): TestRunner {
  const { signature } = problem.task;
  const session = openSubmission(problem, program, (spec) => sandboxes.forSubmission(spec));
  const toolkit = new Toolkit(sandboxes, problem);
  let hasRun = false;
  return {
    async run(tests, stopsAfter) {
      if (tests.length === 0) return [];
      const results = await runTests(tests, { session, toolkit, problem, stopsAfter });
      const first = hasRun ? undefined : results[0]?.message?.key;
      if (first === "judge.functionMissing")
        throw new Uncallable(missing(signature, program, session.functions));
      for (const result of results) {
        if (result.message?.key === "judge.misdeclared")
          result.message = misdeclared(signature, program);
      }
      if (first === "judge.misdeclared") {
        // Of a class's several declarations, any may be the one.
        const [place] =
          signature.class === undefined ? declarationsIn(program.source, signature) : [];
        throw new Uncallable(misdeclared(signature, program), place);
      }
      hasRun = true;
      return results;
    },
    [Symbol.asyncDispose]: () => Promise.try(() => session[Symbol.dispose]()),
  };
}
