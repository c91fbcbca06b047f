import type { ReactNode } from "react";
import { load } from "#app/_pages/caller.ts";
import { titled } from "#app/_pages/metadata.ts";
import type { PageProps } from "#app/_pages/props.ts";
import { findComments } from "#server/comments/get-comments.ts";
import { getProblem } from "#server/learning/get-problem.ts";
import { reviewSubmission } from "#server/review/review-submission.ts";
import { hasUncheckedInputs } from "#server/strength/unchecked-inputs.ts";
import { getSubmission } from "#server/submissions/get-submission.ts";
import { SubmissionReview } from "#ui/review/submission-review.tsx";

export const generateMetadata = titled("submissions.one");

export default async function ReviewOnePage({ params }: PageProps<"id">): Promise<ReactNode> {
  const { id } = await params;
  const review = await load(reviewSubmission, id);
  const submission = await load(getSubmission, id);
  const problem = await load(getProblem, submission.problem);
  const onlyRanges = await load(hasUncheckedInputs, submission.problem);
  return (
    <SubmissionReview
      problem={problem}
      submission={submission}
      review={review}
      comments={await load(findComments, id)}
      onlyRanges={onlyRanges}
    />
  );
}
