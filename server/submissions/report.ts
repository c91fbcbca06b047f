import type { RunReport, Submission, TestReport } from "#core/api/submissions.ts";
import { firstFailure, type Grading, type TestResult } from "#core/judging/grading.ts";
import type { Locale } from "#core/locales.ts";
import { formatMessage } from "#core/messages/format.ts";
import type { ProblemVersion, Test } from "#core/problems/problem.ts";
import { parseJson } from "#core/values/json.ts";
import type { Input, Value } from "#core/values/value.ts";

/** What a learner may see of a grading. This is where hidden tests are withheld. */
export function reportGrading(
  grading: Grading,
  problem: ProblemVersion,
  locale: Locale,
): RunReport {
  const visible = new Map(
    problem.tests.flatMap((test) => (test.visibility === "visible" ? [[test.name, test]] : [])),
  );
  return {
    verdict: grading.verdict,
    message: grading.message && formatMessage(grading.message, locale, problem.content),
    error: grading.error,
    tests: grading.tests.flatMap((result) => {
      const test = visible.get(result.name);
      return test ? [reportTest(test, result, problem, locale)] : [];
    }),
  };
}

export function reportTest(
  test: Pick<Test, "input" | "expected" | "transcript" | "message">,
  {
    name,
    verdict,
    actual,
    transcript,
    output,
    message,
    error,
    assertion,
    cpuMs,
    memoryKb,
  }: TestResult,
  problem: ProblemVersion,
  locale: Locale,
): TestReport {
  return {
    name,
    verdict,
    input: parseJson(test.input) as Input,
    expected: parseJson(test.expected) as Value,
    actual: actual === undefined ? undefined : (parseJson(actual) as Value),
    transcript,
    expectedTranscript: test.transcript,
    output,
    message: message && formatMessage(message, locale, problem.content),
    hint: verdict === "accepted" ? undefined : messageOf(test, problem, locale),
    error,
    assertion,
    cpuMs,
    memoryKb,
  };
}

/** Like a checker's complaint, it is a key of the problem's own messages, or a plain sentence. */
function messageOf(
  { message }: Pick<Test, "message">,
  problem: ProblemVersion,
  locale: Locale,
): string | undefined {
  return message && formatMessage({ key: `problem.${message}` }, locale, problem.content);
}

/** Which hidden test, counted from 1, gave the verdict; undefined when none did. */
export function failedHiddenTest({ tests }: Grading): number | undefined {
  const failed = firstFailure({ tests });
  if (failed?.visibility !== "hidden") return undefined;
  return tests.filter(({ visibility }) => visibility === "hidden").indexOf(failed) + 1;
}

/** What the author tells a learner who has failed this test first. */
export function reportFeedback(
  grading: Grading,
  problem: ProblemVersion,
  locale: Locale,
): Pick<Submission, "failedTest" | "hint"> {
  const failed = grading.verdict === "accepted" ? undefined : firstFailure(grading);
  const test = failed && problem.tests.find(({ name }) => name === failed.name);
  if (!failed || !test) return {};
  const isShown = test.visibility === "hidden" && test.files?.isShownOnFailure;
  return {
    failedTest: isShown
      ? reportTest({ ...test, message: undefined }, failed, problem, locale)
      : undefined,
    hint:
      (test.visibility === "hidden" ? messageOf(test, problem, locale) : undefined) ??
      test.files?.hint,
  };
}

/** How each group went is told only where the problem's author wants that. */
export function reportScore({ score }: Grading, { scoring }: ProblemVersion): Submission["score"] {
  return (
    score && {
      points: score.points,
      best: score.best,
      groups: scoring?.showsGroups ? score.groups : [],
    }
  );
}
