import { USUALLY_COMPARED } from "#core/judging/printed-answer.ts";
import type { Program } from "#core/judging/program.ts";
import { Refusal } from "#core/messages/refusal.ts";
import type { ProblemVersion } from "#core/problems/problem.ts";
import type { Sandboxes } from "../../backends/sandboxes.ts";
import { Uncompilable } from "../../exec/sandbox/session.ts";
import { SnippetMisfit } from "../../exec/toolchains/snippets.ts";
import type { TestRunner } from "../../grading/kind.ts";
import { terminalRunner } from "../../terminal/runner.ts";

export function snippetRunner(
  sandboxes: Sandboxes,
  problem: ProblemVersion,
  program: Program,
): TestRunner {
  if (program.language !== problem.reference.language) {
    const params = { language: program.language, choices: problem.reference.language };
    throw new Refusal("invalid", { key: "errors.languageNotForProblem", params });
  }
  const runner = terminalRunner(sandboxes, problem, program, USUALLY_COMPARED);
  return {
    ...runner,
    async run(tests, stopsAfter) {
      // With no tests, the program would be compiled as it stands, and it may have no `main`.
      if (tests.length === 0) return [];
      try {
        return await runner.run(tests, stopsAfter);
      } catch (error) {
        // Learners see a compile error whole, and any part of it may quote the snippets.
        if (error instanceof SnippetMisfit && tests[0]?.visibility === "hidden")
          throw new Uncompilable(undefined, { key: "snippet.hiddenMisfit" });
        throw error;
      }
    },
  };
}
