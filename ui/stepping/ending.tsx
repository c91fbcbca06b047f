import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Problem } from "#core/api/problems.ts";
import type { TraceReport } from "#core/api/traces.ts";
import type { Replay } from "#core/tracing/replay.ts";
import { Notice } from "../controls/notice.tsx";
import { isThrow } from "../kinds/function/is-throw.ts";
import { CaseView } from "../results/case-view.tsx";
import { Complaint } from "../results/complaint.tsx";
import { formatValue } from "../results/format-value.ts";
import { SideBySide } from "../results/side-by-side.tsx";
import { TextBlock } from "../results/text-block.tsx";
import { VerdictLabel } from "../results/verdict-label.tsx";
import { TranscriptView } from "../transcripts/transcript-view.tsx";
import type { SteppedTest } from "./step-button.tsx";

interface EndingProps {
  problem: Problem;
  test: SteppedTest;
  report: TraceReport;
  replay: Replay;
}

/** What a recorded run came to, beside what the test expects. Nothing has compared the two. */
export function Ending({ problem, test, report, replay }: EndingProps): ReactNode {
  const { input, expected, transcript } = test;
  const t = useTranslations();
  const { steps, truncated, verdict, message, error, result, assertion } = report;
  const { printed } = replay.stateAt(steps.length);
  const { signature, unit, severalAnswers } = problem;
  const hasEnded = !truncated && !verdict;
  const isPrinted = hasEnded && result === undefined && !unit;
  const textOf = (value: unknown): string =>
    isThrow(signature, value) ? t("results.throws") : formatValue(value);
  const pair = (yours: string | undefined, right: string | undefined): ReactNode => (
    <SideBySide>
      {yours !== undefined && <TextBlock label={t("stepping.yours")} text={yours} />}
      {right !== undefined && (
        <TextBlock
          label={t(severalAnswers ? "results.oneRightAnswer" : "results.expected")}
          text={right}
        />
      )}
    </SideBySide>
  );
  return (
    <>
      {truncated && <Notice tone="warn">{t("stepping.cutHere")}</Notice>}
      {verdict && <VerdictLabel verdict={verdict} />}
      <Complaint message={message} error={error} />
      {unit && hasEnded && <Notice tone="good">{t("stepping.passed")}</Notice>}
      {assertion && pair(assertion.actual, assertion.expected)}
      {assertion?.text && <TextBlock label={t("unit.says")} text={assertion.text} />}
      {!unit &&
        result !== undefined &&
        pair(textOf(result), expected === undefined ? undefined : textOf(expected))}
      <SideBySide>
        {isPrinted && transcript ? (
          <TranscriptView label={t("console.got")} transcript={transcript} />
        ) : (
          (printed !== "" || isPrinted) && (
            <TextBlock label={t("stepping.printed")} text={printed} />
          )
        )}
        {isPrinted && typeof expected === "string" && (
          <div className="grid min-w-0 gap-1">
            {/* The other kinds' cases label their own parts. */}
            {problem.console && (
              <p className="text-muted text-xs font-medium">{t("results.expected")}</p>
            )}
            <CaseView textOnly problem={problem} input={input} expected={expected} />
          </div>
        )}
      </SideBySide>
    </>
  );
}
