import type { RunReport, Submission } from "#core/api/submissions.ts";
import { explainerFor } from "#core/explanations/explain.ts";
import type { Program } from "#core/judging/program.ts";
import type { Locale } from "#core/locales.ts";
import { formatMessage } from "#core/messages/format.ts";

type Failed = Pick<RunReport, "error">;
type Report = Failed & Partial<Pick<Submission, "tests" | "failedTest" | "counterexample">>;

/** It is given only what the reader may see, and so can tell nothing of a hidden test. */
export function explainErrors<Own extends Report>(
  report: Own,
  program: Program,
  locale: Locale,
): Own {
  const explain = explainerFor(program);
  function explained<Part extends Failed>(part: Part): Part {
    const message = part.error && explain(part.error);
    if (!message) return part;
    return { ...part, error: { ...part.error, explanation: formatMessage(message, locale) } };
  }
  const { tests, failedTest, counterexample } = report;
  return {
    ...explained(report),
    ...(counterexample && { counterexample: explained(counterexample) }),
    ...(failedTest && { failedTest: explained(failedTest) }),
    ...(tests && { tests: tests.map(explained) }),
  };
}
