"use client";

import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import type { Comments } from "#core/api/comments.ts";
import type { Problem } from "#core/api/problems.ts";
import type { Review } from "#core/api/review.ts";
import type { Submission, TestReport } from "#core/api/submissions.ts";
import { api } from "../api/client.ts";
import { useAction } from "../api/use-action.ts";
import { useChange } from "../api/use-change.ts";
import { SubmissionCode } from "../comments/submission-code.tsx";
import { FailureNotice, Notice } from "../controls/notice.tsx";
import { Card } from "../controls/page.tsx";
import { CardSection } from "../controls/section.tsx";
import { Complaint } from "../results/complaint.tsx";
import { TestResult } from "../results/test-results.tsx";
import { AddInputButton } from "../strength/add-input-button.tsx";
import { SubmissionLine } from "../submissions/submission-line.tsx";
import { EveryTest } from "./every-test.tsx";

interface SubmissionReviewProps {
  problem: Problem;
  submission: Submission;
  review: Review;
  comments: Comments | undefined;
  /** Whether generated inputs obey only types and ranges. */
  onlyRanges: boolean;
}

export function SubmissionReview({
  problem,
  submission,
  review,
  comments,
  onlyRanges,
}: SubmissionReviewProps): ReactNode {
  return (
    <>
      <Card className="flex flex-col gap-4 p-4 sm:p-5">
        <div className="flex items-center justify-between gap-4">
          <SubmissionLine submission={submission} title={review.author.name} />
        </div>
        <Complaint message={submission.message} error={submission.error} />
        <SubmissionCode submission={submission} comments={comments} />
      </Card>
      {submission.counterexample && (
        <FailingInput problem={problem} test={submission.counterexample} onlyRanges={onlyRanges} />
      )}
      <EveryTest problem={problem} id={submission.id} tests={review.tests} />
    </>
  );
}

function FailingInput({
  problem,
  test,
  onlyRanges,
}: Pick<SubmissionReviewProps, "problem" | "onlyRanges"> & { test: TestReport }): ReactNode {
  const t = useTranslations("review");
  const mark = useTranslations("strength.onlyRanges")("mark");
  const change = useChange();
  const [added, setAdded] = useState(false);
  const add = useAction(async () => {
    const given = { visibility: "hidden", input: test.input };
    await change(api(`POST /api/v1/problems/${problem.slug}/tests`, given));
    setAdded(true);
  });
  return (
    <CardSection
      title={t("failingInput")}
      aside={
        <AddInputButton
          label={t("makeTest")}
          onlyRanges={onlyRanges}
          busy={add.busy}
          disabled={added}
          onAdd={() => add.start()}
        />
      }
    >
      {onlyRanges && !added && <Notice tone="warn">{mark}</Notice>}
      {added && <Notice tone="good">{t("testMade")}</Notice>}
      <FailureNotice failure={add.failure} />
      <TestResult problem={problem} test={test} />
    </CardSection>
  );
}
