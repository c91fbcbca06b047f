import type { Judging } from "#prisma/generated/client.ts";
import type { Graded, Grading } from "#core/judging/grading.ts";
import { verdictChange } from "#core/judging/verdict-change.ts";
import type { ProblemVersion } from "#core/problems/problem.ts";
import { haveSameOracle } from "#core/problems/sameness.ts";
import { GRADING_FORMAT, VERDICT_CHANGE_FORMAT } from "#core/storage/formats.ts";
import type { Site } from "../platform/site/site.ts";
import { wantsSearch } from "./find-counterexample.ts";
import type { Claim } from "./lease.ts";
import type { Result } from "./store-grading.ts";
import { throttleProgress } from "../platform/services/throttle-progress.ts";

/** Fetches at once what grading each of these judgings will need. */
export async function graderFor(
  site: Site,
  rejudgeId: string | null,
  judgings: Claim[],
): Promise<(judging: Claim) => Promise<Result>> {
  if (rejudgeId === null) return (judging) => gradeFirst(site, judging);
  const { full } = await site.db.rejudge.findUniqueOrThrow({ where: { id: rejudgeId } });
  const counting = await site.db.judging.findMany({
    where: { submissionId: { in: judgings.map(({ submissionId }) => submissionId) }, counts: true },
  });
  return (judging) => {
    const former = counting.find(({ submissionId }) => submissionId === judging.submissionId);
    return gradeAgain(site, judging, former, full);
  };
}

async function gradeFirst(site: Site, judging: Claim): Promise<Result> {
  const problem = await site.versions.get(judging.versionHash);
  const grading = await site.judge.grade(problem, judging.submission, {
    locatesFailure: !site.scheduler.isCrowded,
    onProgress: throttleProgress((progress) =>
      site.events.publish("submission", judging.submissionId, progress),
    ),
  });
  return { judging, grading, search: searchFor(problem, grading) };
}

/** Builds on the judging that counts, and notes how the verdict differs from it. */
async function gradeAgain(
  site: Site,
  judging: Claim,
  former: Judging | undefined,
  full: boolean,
): Promise<Result> {
  const problem = await site.versions.get(judging.versionHash);
  const earlier = former && (await gradingOf(site, former));
  const grading =
    earlier && !full
      ? await site.judge.regrade(problem, judging.submission, earlier)
      : await site.judge.grade(problem, judging.submission);

  const change = verdictChange(earlier, { problem, grading });
  if (earlier && !change && haveSameOracle(earlier.problem, problem)) {
    return { judging, grading, search: former.search, counterexample: former.counterexample };
  }
  const search = searchFor(problem, grading);
  return { judging, grading, search, change: change && VERDICT_CHANGE_FORMAT.encode(change) };
}

async function gradingOf(
  site: Site,
  { versionHash, grading }: Judging,
): Promise<Graded | undefined> {
  if (grading === null) return undefined;
  return { problem: await site.versions.get(versionHash), grading: GRADING_FORMAT.decode(grading) };
}

function searchFor(problem: ProblemVersion, grading: Grading): Result["search"] {
  return wantsSearch(problem, grading) ? "searching" : null;
}
