import type { ReactNode } from "react";
import { load } from "#app/_pages/caller.ts";
import { titled } from "#app/_pages/metadata.ts";
import type { PageProps } from "#app/_pages/props.ts";
import { findComments } from "#server/comments/get-comments.ts";
import { getAccountWork } from "#server/learning/drafts.ts";
import { getProblem } from "#server/learning/get-problem.ts";
import { getAuthorName } from "#server/submissions/get-author-name.ts";
import { getSubmission } from "#server/submissions/get-submission.ts";
import { SubmissionPage } from "#ui/submissions/submission-page.tsx";

export const generateMetadata = titled("submissions.one");

export default async function OneSubmissionPage({ params }: PageProps<"id">): Promise<ReactNode> {
  const submission = await load(getSubmission, (await params).id);
  return (
    <SubmissionPage
      initial={submission}
      authorName={await load(getAuthorName, submission.id)}
      comments={await load(findComments, submission.id)}
      problem={await load(getProblem, submission.problem)}
      account={await load(getAccountWork, submission.problem)}
    />
  );
}
