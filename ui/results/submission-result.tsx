import { Plus } from "lucide-react";
import { useTranslations } from "next-intl";
import { Suspense, type ReactNode } from "react";
import type { Submission } from "#core/api/submissions.ts";
import type { Input } from "#core/values/value.ts";
import { lazyPart } from "../browser/lazy-part.tsx";
import { Button } from "../controls/button.tsx";
import { Loading, Notice } from "../controls/notice.tsx";
import { ProgressBar } from "../controls/progress-bar.tsx";
import { Link } from "../i18n/link.tsx";
import { AnswerText } from "../mistakes/answer-text.tsx";
import { Complaint } from "./complaint.tsx";
import { ScoreView } from "./score-view.tsx";
import { ResultLayout } from "./result-layout.tsx";
import { TestResult, TestResults, useCases, type ResultContext } from "./test-results.tsx";
import { TestHint } from "./test-hint.tsx";
import { VerdictChanges } from "./verdict-changes.tsx";
import { VerdictLabel } from "./verdict-label.tsx";

const RevealedTests = lazyPart(() => import("../exams/revealed-tests.tsx"));

interface SubmissionResultProps extends ResultContext {
  submission: Submission;
  testsDone: number;
  place?: number;
  onAddTest?: (input: Input) => void;
}

export function SubmissionResult(props: SubmissionResultProps): ReactNode {
  const { submission, testsDone, place, problem, onShowLine } = props;
  const { status, verdict, testsPassed, testsTotal, failedHiddenTest } = submission;
  const t = useTranslations("results");
  const isPending = status === "queued" || status === "judging";
  const pendingStatus = place ? "queued" : testsDone > 0 ? "judging" : status;
  const progress = t("progress", { done: testsDone, total: testsTotal });
  const context = { problem, onShowLine };
  const cases = useCases(failedHiddenTest || verdict === "accepted" ? [] : submission.tests);
  const drawn = submission.counterexample ?? cases.tests[cases.shown];

  const heading = (
    <>
      <h2 className="flex text-lg">
        <VerdictLabel verdict={verdict} status={isPending ? pendingStatus : status} />
      </h2>
      <p className="text-muted text-sm">
        {isPending && (place ? t("place", { place }) : !submission.resultHidden && progress)}
        {verdict &&
          verdict !== "compile_error" &&
          t("passed", { count: testsPassed, total: testsTotal })}
      </p>
    </>
  );
  return (
    <ResultLayout problem={problem} heading={heading} test={drawn}>
      {isPending && !submission.resultHidden && (
        <ProgressBar label={progress} done={testsDone} total={testsTotal} />
      )}
      {status === "failed" && <Notice tone="warn">{t("failedExplanation")}</Notice>}
      {submission.resultHidden && status === "done" && !verdict && (
        <Notice>{t("resultHidden")}</Notice>
      )}
      <VerdictChanges changes={submission.verdictChanges} />
      {verdict === "accepted" && (
        <Notice tone="good">
          {t.rich("solved", {
            points: problem.points,
            board: (text) => (
              <Link href="/leaderboard" className="underline">
                {text}
              </Link>
            ),
            next: (text) => (
              <Link href={`/problems/${problem.slug}/next`} className="underline">
                {text}
              </Link>
            ),
          })}
        </Notice>
      )}
      <ScoreView score={submission.score} />
      {failedHiddenTest && (
        <p className="text-sm">{t("hiddenFailed", { number: failedHiddenTest })}</p>
      )}
      <TestHint hint={submission.hint} />
      {submission.keptAnswer && (
        <section aria-label={t("keptAnswer")} className="border-accent grid gap-1 border-s-2 ps-3">
          <h3 className="text-accent text-sm font-semibold">{t("keptAnswer")}</h3>
          <AnswerText html={submission.keptAnswer.html} />
        </section>
      )}
      {submission.failedTest && <TestResult {...context} textOnly test={submission.failedTest} />}
      <Complaint {...context} message={submission.message} error={submission.error} />
      <SmallFailingInput {...props} />
      {submission.testsRevealed ? (
        <Suspense>
          <RevealedTests problem={problem} id={submission.id} />
        </Suspense>
      ) : (
        <TestResults {...context} onStep={props.onStep} cases={cases} />
      )}
    </ResultLayout>
  );
}

function SmallFailingInput(props: SubmissionResultProps): ReactNode {
  const { submission, problem, onShowLine, onStep, onAddTest } = props;
  const { search, counterexample } = submission;
  const t = useTranslations("results.search");
  if (search === "searching") return <Loading>{t("searching")}</Loading>;
  if (search === "not_found") return <Notice>{t("notFound")}</Notice>;
  if (!counterexample) return null;
  return (
    <section aria-label={t("found")} className="grid gap-3 rounded-xl border p-3 sm:p-4">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <h3 className="font-semibold">{t("found")}</h3>
        {onAddTest && (
          <Button icon={Plus} onClick={() => onAddTest(counterexample.input)}>
            {t("add")}
          </Button>
        )}
      </div>
      <TestResult
        textOnly
        problem={problem}
        onShowLine={onShowLine}
        onStep={onStep}
        test={counterexample}
      />
    </section>
  );
}
