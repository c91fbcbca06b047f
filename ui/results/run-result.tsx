import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { RunReport } from "#core/api/submissions.ts";
import { Complaint } from "./complaint.tsx";
import { ResultLayout } from "./result-layout.tsx";
import { TestResults, useCases, type ResultContext } from "./test-results.tsx";
import { VerdictLabel } from "./verdict-label.tsx";

export function RunResult({
  report,
  ...context
}: ResultContext & { report: RunReport }): ReactNode {
  const t = useTranslations("results");
  const passed = report.verdict === "accepted";
  const cases = useCases(report.tests);
  const heading = (
    <>
      <h2 className="flex text-lg">
        {/* "Accepted" is kept for a submission, which alone earns points. */}
        <VerdictLabel verdict={report.verdict}>{passed ? t("runPassed") : undefined}</VerdictLabel>
      </h2>
      {passed && <p className="text-muted text-sm">{t("nowSubmit")}</p>}
    </>
  );
  return (
    <ResultLayout problem={context.problem} heading={heading} test={cases.tests[cases.shown]}>
      <Complaint {...context} message={report.message} error={report.error} />
      <TestResults {...context} cases={cases} />
    </ResultLayout>
  );
}
