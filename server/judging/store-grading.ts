import { countPassed, type Grading } from "#core/judging/grading.ts";
import { GRADING_FORMAT } from "#core/storage/formats.ts";
import type { Transaction } from "../platform/database/database.ts";
import { finishJudging, type FullJudging } from "../platform/database/statements/judgings.ts";
import type { Site } from "../platform/site/site.ts";
import { refreshSolve } from "../standings/refresh-standings.ts";
import { afterVerdicts, type FollowUp } from "./after-verdicts.ts";
import { withBoundedDetail } from "./bounded-detail.ts";
import type { Claim } from "./lease.ts";

/** A grading, and what is kept beside it. */
export interface Result extends Partial<Pick<Claim, "search" | "counterexample" | "change">> {
  judging: Claim;
  grading: Grading;
}

/** Stores results with what the leaderboards read, but for those whose lease has lapsed. */
export async function storeResults(
  site: Site,
  tx: Transaction,
  results: Result[],
): Promise<FollowUp> {
  const counted = [];
  for (const judging of results.map(finished)) {
    // A rejudge is kept from learners until it is applied.
    if (!(await finishJudging(tx, judging)) || !judging.counts) continue;
    if (judging.verdict === "accepted") await refreshSolve(tx, judging.submission);
    counted.push(judging);
  }
  return afterVerdicts(site, tx, counted);
}

function finished({ judging, grading, search, counterexample, change }: Result): FullJudging {
  return {
    ...judging,
    status: "done",
    verdict: grading.verdict,
    testsPassed: countPassed(grading),
    scoreFraction: grading.score?.fraction ?? null,
    grading: GRADING_FORMAT.encode(withBoundedDetail(grading)),
    search: search ?? null,
    counterexample: counterexample ?? null,
    change: change ?? null,
    leaseEndsAt: null,
    finishedAt: new Date(),
  };
}
