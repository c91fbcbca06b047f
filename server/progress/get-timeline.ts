import { numberedPage } from "#core/api/numbered-page.ts";
import type { Timeline } from "#core/api/round-progress.ts";
import { Refusal } from "#core/messages/refusal.ts";
import { effortOf } from "#core/rounds/learner-state.ts";
import type { Caller } from "../platform/site/site.ts";
import { requireLearner, requireRound, slugsOf } from "../rounds/access.ts";
import { loadWork } from "../rounds/load-work.ts";
import { problemTitles } from "../rounds/problem-titles.ts";
import { summarizeSubmission } from "../submissions/summary.ts";

const TRIES_A_PAGE = 10;
const MAX_LINES = 200;

/** For the class's staff: one learner's tries at one problem of a round, each with what it changed. */
export async function getTimeline(
  caller: Caller,
  { id, userId, slug }: { id: string; userId: string; slug: string },
  page: number,
): Promise<Timeline> {
  const { db, threads } = caller.site;
  const round = await requireRound(caller, id, "assistant");
  const learner = await requireLearner(caller, round, userId);
  if (!slugsOf(round).includes(slug))
    throw new Refusal("not_found", { key: "errors.noSuchProblem", params: { slug } });
  const work = await loadWork(db, round, [userId]);
  const tries = work.tries.filter(({ problemSlug }) => problemSlug === slug).reverse();
  const { place } = numberedPage(tries, page, TRIES_A_PAGE);

  // With one more, which the oldest on the page is compared to.
  const ids = tries.slice(place.from, place.to + 1).map((one) => one.id);
  const submissions = await db.submission.findMany({
    where: { id: { in: ids } },
    orderBy: [{ receivedAt: "desc" }, { id: "desc" }],
    include: {
      judgings: { where: { counts: true }, omit: { grading: true, counterexample: true } },
    },
  });
  const shown = submissions.slice(0, place.to - place.from);
  const sourcesFrom = (offset: number): Record<string, string> =>
    Object.fromEntries(shown.map((one, at) => [one.id, submissions[at + offset]?.source ?? ""]));
  const changes = await threads.run("changedFiles", sourcesFrom(1), sourcesFrom(0));

  return {
    learner,
    problem: { slug, title: (await problemTitles(caller, [round]))(slug) },
    state: effortOf(tries.toReversed()).state,
    rows: shown.flatMap((submission, at) => {
      const lines = changes.find(({ path }) => path === submission.id)?.lines ?? [];
      return submission.judgings.map((judging) => ({
        number: place.total - place.from - at,
        submission: summarizeSubmission(caller, submission, judging),
        lines: lines.slice(0, MAX_LINES),
        linesLeftOut: Math.max(0, lines.length - MAX_LINES),
      }));
    }),
    place,
  };
}
