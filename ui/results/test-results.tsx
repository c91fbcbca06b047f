import { useTranslations } from "next-intl";
import { Suspense, useState, type ReactNode } from "react";
import type { Problem } from "#core/api/problems.ts";
import type { TestReport } from "#core/api/submissions.ts";
import { ChipTabs } from "../controls/tabs.tsx";
import { viewOf } from "../kinds/kinds.ts";
import { StepButton, type OnStep } from "../stepping/step-button.tsx";
import { CaseView } from "./case-view.tsx";
import { Complaint } from "./complaint.tsx";
import { TestHint } from "./test-hint.tsx";
import { TextBlock } from "./text-block.tsx";
import { VerdictMark } from "./verdict-label.tsx";

export interface ResultContext {
  problem: Problem;
  /** Only where an editor is at hand. */
  onShowLine?: (line: number) => void;
  onStep?: OnStep;
}

interface Cases {
  tests: TestReport[];
  shown: number;
  show: (index: number) => void;
}

/** Which of the tests is on show: at first, the first that failed. */
export function useCases(tests: TestReport[]): Cases {
  const [chosen, show] = useState<number>();
  const firstFailed = tests.findIndex(({ verdict }) => verdict !== "accepted");
  return { tests, shown: chosen ?? Math.max(firstFailed, 0), show };
}

/** A tab a test, for a ResultLayout. */
export function TestResults({ cases, ...context }: ResultContext & { cases: Cases }): ReactNode {
  const t = useTranslations("results");
  const { tests, shown, show } = cases;
  const { NamedRows } = viewOf(context.problem);
  if (tests.length === 0) return null;
  if (NamedRows) {
    const rows = tests.map((test) => ({
      name: test.name,
      hasPassed: test.verdict === "accepted",
      mark: <VerdictMark verdict={test.verdict} />,
      content: <TestResult textOnly test={test} {...context} />,
    }));
    return (
      <Suspense>
        <NamedRows rows={rows} />
      </Suspense>
    );
  }

  const tabs = tests.map((test, index) => ({
    id: String(index),
    label: (
      <>
        <VerdictMark verdict={test.verdict} />
        {t("case", { number: index + 1 })}
      </>
    ),
    content: <TestResult textOnly test={test} {...context} />,
  }));
  return (
    <ChipTabs
      label={t("cases")}
      tabs={tabs}
      selected={String(shown)}
      onSelect={(id) => show(Number(id))}
    />
  );
}

interface TestResultProps extends ResultContext {
  test: TestReport;
  textOnly?: boolean;
}

export function TestResult({ test, textOnly, ...context }: TestResultProps): ReactNode {
  const t = useTranslations("results");
  const { problem, onStep } = context;
  return (
    <div className="grid gap-3">
      <Complaint {...context} message={test.message} error={test.error} />
      <TestHint hint={test.hint} />
      {onStep && <StepButton onClick={() => onStep(test)} />}
      <CaseView
        problem={problem}
        input={test.input}
        expected={test.expected}
        outcome={test}
        textOnly={textOnly}
        onShowLine={context.onShowLine}
      />
      {test.output && <TextBlock label={t(viewOf(problem).outputLabel)} text={test.output} />}
      <p className="text-muted text-xs">
        {t("usage", { ms: Math.ceil(test.cpuMs), megabytes: Math.ceil(test.memoryKb / 1024) })}
      </p>
    </div>
  );
}
