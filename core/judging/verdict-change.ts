import { kindOf } from "../kinds/kinds.ts";
import type { Test } from "../problems/problem.ts";
import { asksTheSame, haveSameRules } from "../problems/sameness.ts";
import { firstFailure, type Graded } from "./grading.ts";
import type { Verdict } from "./verdict.ts";

export const CHANGE_CAUSES = [
  "test_added",
  "test_removed",
  "test_corrected",
  "rules_changed",
  "judged_again",
] as const;
type ChangeCause = (typeof CHANGE_CAUSES)[number];

export interface VerdictChange {
  /** Null when the judge had failed. */
  from: Verdict | null;
  cause: ChangeCause;
  /** The name of the test that made the difference. Not for learners: it may be hidden. */
  test?: string;
}

/** Undefined when the verdict stands. */
export function verdictChange(
  before: Graded | undefined,
  after: Graded,
): VerdictChange | undefined {
  if (!before) return { from: null, cause: "judged_again", test: decidingTest(after)?.name };
  const from = before.grading.verdict;
  if (from === after.grading.verdict) return undefined;

  const [failsNow, failedThen] = [decidingTest(after), decidingTest(before)];
  const suspects = [
    { test: failsNow, others: before.problem.tests, cause: "test_added" },
    { test: failedThen, others: after.problem.tests, cause: "test_removed" },
  ] as const;
  const test = (failsNow ?? failedThen)?.name;
  const otherwise = haveSameRules(before.problem, after.problem) ? "judged_again" : "rules_changed";
  // Test files are among the rules, so that is all that can be said unless a test came or went.
  if (otherwise === "rules_changed" && !kindOf(after.problem.task).findsTests)
    return { from, cause: otherwise, test };

  for (const { test, others, cause } of suspects) {
    if (!test || others.some((other) => asksTheSame(other, test))) continue;
    const isCorrected = others.some(({ input }) => input === test.input);
    return { from, cause: isCorrected ? "test_corrected" : cause, test: test.name };
  }
  return { from, cause: otherwise, test };
}

function decidingTest({ problem, grading }: Graded): Test | undefined {
  const failed = firstFailure(grading);
  return failed && problem.tests.find(({ name }) => name === failed.name);
}
