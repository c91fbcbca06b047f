import type { Rejudge } from "#core/api/rejudges.ts";
import { fractionOf } from "#core/judging/fraction.ts";
import type { Database } from "../platform/database/database.ts";
import { readInSlices } from "../platform/process/slices.ts";

const OUTCOME = { verdict: true, testsPassed: true, testsTotal: true, scoreFraction: true };

/** Adds to a finished preview how many submissions keep their verdict but not their partial credit. */
export async function withCreditChanges(db: Database, rejudge: Rejudge): Promise<Rejudge> {
  if (rejudge.status !== "ready") return rejudge;
  const judgings = await readInSlices((last: { submissionId: string } | undefined, take) =>
    db.judging.findMany({
      where: {
        rejudgeId: rejudge.id,
        submissionId: { gt: last?.submissionId },
        status: "done",
        change: null,
      },
      orderBy: { submissionId: "asc" },
      take,
      select: {
        ...OUTCOME,
        submissionId: true,
        submission: { select: { judgings: { where: { counts: true }, select: OUTCOME } } },
      },
    }),
  );
  const changed = judgings.filter(({ submission, ...previewed }) =>
    submission.judgings.some((counted) => fractionOf(counted) !== fractionOf(previewed)),
  );
  return { ...rejudge, creditChanged: changed.length };
}
