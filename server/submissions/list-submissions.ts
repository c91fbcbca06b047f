import { pageOf, type Paged, type PageQuery } from "#core/api/common.ts";
import type { SubmissionSummary } from "#core/api/submissions.ts";
import { requireActor } from "../accounts/access.ts";
import { closedExam, openSubmissions } from "../problems/closed-exam.ts";
import { changedAmong } from "../rejudging/verdict-history.ts";
import type { Caller } from "../platform/site/site.ts";
import { hiddenAmong } from "../rounds/hidden-results.ts";
import { summarizeSubmission, withoutResult } from "./summary.ts";

/** One's own submissions, newest first. */
export async function listSubmissions(
  caller: Caller,
  { problem, cursor, limit }: PageQuery & { problem?: string },
): Promise<Paged<SubmissionSummary>> {
  const userId = requireActor(caller).id;
  const AND = openSubmissions(await closedExam(caller));
  const submissions = await caller.site.db.submission.findMany({
    where: { userId, problemSlug: problem, id: { lt: cursor }, AND },
    orderBy: { id: "desc" },
    take: limit + 1,
    omit: { source: true },
    include: {
      judgings: { where: { counts: true }, omit: { grading: true, counterexample: true } },
    },
  });
  const changed = await changedAmong(caller.site.db, submissions);
  const isHidden = await hiddenAmong(caller.site.db, submissions);
  const rows = submissions.flatMap((submission) =>
    submission.judgings.map((judging) => {
      const summary = summarizeSubmission(caller, submission, judging);
      if (isHidden(submission)) return withoutResult(summary);
      return { ...summary, verdictChanged: changed.has(submission.id) };
    }),
  );
  return pageOf(rows, limit, ({ id }) => id);
}
