import { FlaskConical, Plus } from "lucide-react";
import { useTranslations } from "next-intl";
import { Suspense, type ReactNode } from "react";
import type { Problem } from "#core/api/problems.ts";
import type { Input } from "#core/values/value.ts";
import { Button } from "../controls/button.tsx";
import { Notice } from "../controls/notice.tsx";
import { ChipTabs } from "../controls/tabs.tsx";
import { viewOf } from "../kinds/kinds.ts";
import { CaseView } from "../results/case-view.tsx";
import { WithheldNotice } from "../rounds/withheld-notice.tsx";
import { StepButton, type OnStep } from "../stepping/step-button.tsx";
import { OwnTestForm } from "./own-test-form.tsx";
import type { OwnTests } from "./use-own-tests.ts";

interface TestCasesProps {
  problem: Problem;
  tests: OwnTests;
  onRun: (input: Input) => Promise<void>;
  /** Where Run does something else. */
  onRunAll?: () => void;
  onStep: OnStep;
  /** Among the examples followed by the learner's own. */
  selected: number;
  onSelect: (index: number) => void;
}

export function TestCases({
  problem,
  tests,
  onRun,
  onRunAll,
  onStep,
  selected,
  onSelect,
}: TestCasesProps): ReactNode {
  const t = useTranslations();
  const { examples } = problem;
  const { typeInput, ownTests, Cases } = viewOf(problem);
  const { list: own, change: onChange, limit, room } = tests;
  const isWithheld = problem.withheld?.includes("oracle");

  const contents = [
    ...examples.map(({ name, input, expected }) => (
      <div key={name} className="grid grid-cols-1 gap-3">
        {onStep && <StepButton onClick={() => onStep({ input, expected })} />}
        <CaseView problem={problem} input={input} expected={expected} />
      </div>
    )),
    ...own.map((test, index) => (
      <OwnTestForm
        key={index}
        problem={problem}
        test={test}
        onChange={(changed) => onChange(own.with(index, changed))}
        onRun={() => onRun(tests.read(test).input)}
        onStep={onStep && (() => onStep({ input: tests.read(test).input }))}
        onRemove={() => onChange(own.toSpliced(index, 1))}
      />
    )),
  ];
  const shown = Math.min(selected, contents.length - 1);

  function addCopyOfShown(): void {
    const example = examples[shown];
    onChange([...own, example ? typeInput(example.input) : (own[shown - examples.length] ?? {})]);
    onSelect(contents.length);
  }

  return (
    <div className="grid gap-3 p-3 sm:px-4">
      {own.length > 0 && own.length >= room && (
        <Notice>
          {t(own.length > room ? "workspace.casesOver" : "workspace.casesFull", { limit })}
        </Notice>
      )}
      {Cases ? (
        <Suspense>
          <Cases problem={problem} onStep={onStep} />
        </Suspense>
      ) : (
        <ChipTabs
          label={t("results.cases")}
          tabs={contents.map((content, index) => ({
            id: String(index),
            label: t("results.case", { number: index + 1 }),
            content,
          }))}
          selected={String(shown)}
          onSelect={(id) => onSelect(Number(id))}
          extra={
            !isWithheld &&
            ownTests(problem) !== "none" && (
              <Button
                variant="quiet"
                icon={Plus}
                disabled={own.length >= room}
                onClick={addCopyOfShown}
              >
                <span className="max-sm:sr-only">{t("workspace.addTest")}</span>
              </Button>
            )
          }
        />
      )}
      {onRunAll && (
        <Button icon={FlaskConical} className="justify-self-start" onClick={onRunAll}>
          {t("console.terminal.runTests")}
        </Button>
      )}
      {isWithheld && <WithheldNotice problem={problem} aid="oracle" />}
      {problem.hiddenTestCount > 0 && (
        <p className="text-muted text-xs">
          {t("workspace.hiddenTests", { count: problem.hiddenTestCount })}
        </p>
      )}
    </div>
  );
}
