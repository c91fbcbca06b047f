import { LogIn, Play } from "lucide-react";
import { useTranslations } from "next-intl";
import { Suspense, type ReactNode } from "react";
import type { Program } from "#core/judging/program.ts";
import type { Input } from "#core/values/value.ts";
import { SignInLink } from "../accounts/sign-in-link.tsx";
import { ApiError } from "../api/client.ts";
import { lazyPart } from "../browser/lazy-part.tsx";
import { FailureNotice, Loading } from "../controls/notice.tsx";
import { EmptyState } from "../controls/page.tsx";
import { viewOf } from "../kinds/kinds.ts";
import { RunResult } from "../results/run-result.tsx";
import { SubmissionResult } from "../results/submission-result.tsx";
import type { ResultContext } from "../results/test-results.tsx";
import type { OnStep } from "../stepping/step-button.tsx";
import { SourceView } from "../submissions/source-view.tsx";
import { Running } from "./running.tsx";
import type { Attempting } from "./use-attempt.ts";

const EditThisCode = lazyPart(async () => ({
  default: (await import("../submissions/edit-this-code.tsx")).EditThisCode,
}));

interface AttemptViewProps extends ResultContext {
  attempt: Attempting;
  /** What the editor holds. */
  code: Program;
  onEdit: (program: Program) => void;
  onAddTest: (input: Input) => void;
  /** A result is stepped through with the code that gave it. */
  stepperFor: (program: Program) => OnStep;
}

export function AttemptView({
  attempt,
  code,
  onEdit,
  onAddTest,
  stepperFor,
  ...context
}: AttemptViewProps): ReactNode {
  const t = useTranslations("workspace");
  const { state, live } = attempt;
  switch (state.phase) {
    case "idle":
      return (
        <EmptyState icon={Play}>
          {t(viewOf(context.problem).Terminal ? "noResultAtTerminal" : "noResult")}
        </EmptyState>
      );
    case "running":
      return <Running />;
    case "sending":
    case "offline":
      return <Loading>{t(state.phase)}</Loading>;
    case "refused":
      if (state.failure instanceof ApiError && state.failure.problem.status === 401) {
        return (
          <EmptyState icon={LogIn} action={<SignInLink />}>
            {t("signInFirst")}
          </EmptyState>
        );
      }
      return <FailureNotice failure={state.failure} />;
    case "ran":
      return <RunResult {...context} report={state.report} onStep={stepperFor(state)} />;
    case "submitted": {
      const { submission, testsDone, place, failure } = live;
      if (failure) return <FailureNotice failure={failure} />;
      if (!submission) return <Loading>{t("sending")}</Loading>;
      return (
        <div key={submission.id} className="flex flex-col gap-4">
          <SubmissionResult
            {...context}
            submission={submission}
            testsDone={testsDone}
            place={place}
            onAddTest={onAddTest}
            onStep={stepperFor(submission)}
          />
          {submission.source !== code.source && (
            <section className="flex flex-col gap-2">
              <div className="flex flex-wrap items-center justify-between gap-2">
                <h3 className="font-semibold">{t("submittedCode")}</h3>
                <Suspense>
                  <EditThisCode
                    problem={context.problem}
                    language={submission.language}
                    onConfirm={() => onEdit(submission)}
                  />
                </Suspense>
              </div>
              <SourceView source={submission.source} />
            </section>
          )}
        </div>
      );
    }
  }
}
