import type { SubmissionSummary } from "#core/api/submissions.ts";
import type { Judging, Submission } from "#prisma/generated/client.ts";
import type { Caller } from "../platform/site/site.ts";

export function summarizeSubmission(
  { site }: Caller,
  { id, problemSlug, language, receivedAt }: Omit<Submission, "source">,
  { status, verdict, testsPassed, testsTotal }: Omit<Judging, "grading" | "counterexample">,
): SubmissionSummary {
  return {
    id,
    problem: problemSlug,
    language,
    languageName: site.judge.languages.find((known) => known.id === language)?.name ?? language,
    receivedAt: receivedAt.toISOString(),
    status,
    verdict,
    testsPassed,
    testsTotal,
  };
}

/** A compile error stays, as Run would show it too. */
export function withoutResult(summary: SubmissionSummary): SubmissionSummary {
  const verdict = summary.verdict === "compile_error" ? summary.verdict : null;
  return { ...summary, verdict, testsPassed: 0, verdictChanged: false, resultHidden: true };
}
