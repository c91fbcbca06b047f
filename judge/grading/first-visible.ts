import type { Grading, TestResult } from "#core/judging/grading.ts";
import type { Test } from "#core/problems/problem.ts";

/** With a better result for the first visible test that fits. A hidden one is never run again. */
export async function withFirstVisibleReplaced(
  grading: Grading,
  tests: Test[],
  fits: (result: TestResult) => boolean,
  better: (test: Test, result: TestResult) => Promise<TestResult>,
): Promise<Grading> {
  const found = grading.tests.find((one) => one.visibility === "visible" && fits(one));
  const test = found && tests.find(({ name }) => name === found.name);
  if (!found || test?.visibility !== "visible") return grading;
  const replaced = await better(test, found);
  return { ...grading, tests: grading.tests.map((one) => (one === found ? replaced : one)) };
}
