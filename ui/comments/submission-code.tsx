import type { ReactNode } from "react";
import type { Comments } from "#core/api/comments.ts";
import type { Submission } from "#core/api/submissions.ts";
import { SourceView } from "../submissions/source-view.tsx";
import { Thread } from "./thread.tsx";

interface SubmissionCodeProps {
  submission: Pick<Submission, "id" | "source">;
  /** Undefined for a reader who may see the code and not its comments. */
  comments: Comments | undefined;
}

export function SubmissionCode({ submission, comments }: SubmissionCodeProps): ReactNode {
  const { id, source } = submission;
  if (!comments || !(comments.mayWrite || comments.conversation || comments.isWithheld)) {
    return <SourceView source={source} />;
  }
  return (
    <div id="comments" className="scroll-mt-4">
      <Thread subject={`/api/v1/submissions/${id}`} initial={comments} source={source} />
    </div>
  );
}
