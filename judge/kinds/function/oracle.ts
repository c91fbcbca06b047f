import type { Test, TestSource } from "#core/problems/problem.ts";
import type { Sandboxes } from "../../backends/sandboxes.ts";
import { readAnswer } from "../../grading/endings.ts";
import type { Oracle, Refuse } from "../../oracle/oracle.ts";
import { findFaults } from "./compare.ts";
import type { FunctionProblem } from "./problem.ts";
import { runTests } from "./run-tests.ts";
import { openSubmission } from "./solution.ts";
import { Toolkit } from "./toolkit.ts";

const SHOWN_CHARS = 200;

export function functionOracle(sandboxes: Sandboxes, problem: FunctionProblem): Oracle {
  const toolkit = new Toolkit(sandboxes, problem);
  return {
    usesChecker: problem.task.comparison === "checker",
    validate: (inputs) => toolkit.validate(inputs),
    generate: (requests) => toolkit.generate(requests),
    shrink: (input) => toolkit.shrink(input),
    async solve(inputs, options) {
      const answers = await toolkit.solve(inputs, options);
      return answers.map((expected) => (expected === undefined ? undefined : { expected }));
    },
    checkAnswers: (tests, sources, refuse) =>
      checkAnswers(toolkit, problem, tests, sources, refuse),
    runnerFor(program, timeMs) {
      const limits = { ...problem.manifest.limits, timeMs };
      const session = openSubmission(
        problem,
        program,
        (spec) => sandboxes.forSubmission(spec),
        limits,
      );
      return {
        run: (tests, stopsAfter) => runTests(tests, { session, toolkit, problem, stopsAfter }),
        [Symbol.asyncDispose]: () => Promise.try(() => session[Symbol.dispose]()),
      };
    },
  };
}

/** The checker must accept the oracle's answers, and the oracle those that the author wrote. */
async function checkAnswers(
  toolkit: Toolkit,
  { task, manifest }: FunctionProblem,
  tests: Test[],
  sources: TestSource[],
  refuse: Refuse,
): Promise<void> {
  const ownAnswers = tests.map((test) => ({ ...test, actual: test.expected }));
  for (const [index, reason] of (await toolkit.check(ownAnswers)).entries()) {
    if (reason) refuse(index, { key: "judge.checkerRefusesOracle", params: { reason } });
  }

  const attempts = tests.map((test, index) => {
    const json = sources[index]?.expected;
    if (json === undefined) return { ...test, actual: test.expected };
    const written = readAnswer(
      { kind: "returned", json },
      task.signature,
      test.input,
      manifest.limits,
    );
    return { ...test, actual: "value" in written ? written.actual : disagree(index, json) };
  });
  const faults = await findFaults(toolkit, task, attempts);
  for (const [index, { actual }] of attempts.entries()) if (faults[index]) disagree(index, actual);

  function disagree(index: number, written: string): never {
    const oracle = tests[index]?.expected.slice(0, SHOWN_CHARS) ?? "";
    const params = { written: written.slice(0, SHOWN_CHARS), oracle };
    return refuse(index, { key: "judge.oracleDisagrees", params });
  }
}
