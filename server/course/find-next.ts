import type { ProblemSummary } from "#core/api/problems.ts";
import { stepsOf } from "#core/problems/catalogue-page.ts";
import type { Caller } from "../platform/site/site.ts";
import { listProblems } from "../problems/list-problems.ts";
import { listStudyPaths } from "../problems/list-study-paths.ts";
import { getRound } from "../rounds/get-round.ts";
import { currentRound, roundsOn } from "../rounds/rounds-on.ts";

/** A problem; the round, once nothing is left in it; or nothing. */
type Next = { slug: string } | { roundId: string } | undefined;

/** What to do after a problem: the next unsolved one of its open round, or else of its path. */
export async function findNext(caller: Caller, slug: string): Promise<Next> {
  const roundId = currentRound(await roundsOn(caller, slug))?.id;
  const inRound = roundId ? (await getRound(caller, roundId)).problems : [];
  if (roundId && inRound.some((one) => one.slug === slug)) {
    // By the round's own grades, as a solve from before its start doesn't count in it.
    const steps = inRound.map(({ slug, weight, grade }) => ({
      slug,
      solved: grade?.score === weight,
    }));
    return nextAfter(steps, slug) ?? { roundId };
  }

  const problems = new Map((await listProblems(caller)).map((one) => [one.slug, one]));
  const paths = (await listStudyPaths(caller))
    .map((path) => stepsOf(path, problems))
    .filter((steps) => steps.some((one) => one.slug === slug));
  // Of several paths, the one that they have been following.
  return paths
    .toSorted((a, b) => solvedBefore(b, slug) - solvedBefore(a, slug))
    .map((steps) => nextAfter(steps, slug))
    .find(Boolean);
}

/** Past the last step, one that was skipped. */
function nextAfter(steps: { slug: string; solved: boolean }[], slug: string): Next {
  const at = steps.findIndex((one) => one.slug === slug);
  const next = [...steps.slice(at + 1), ...steps.slice(0, at)].find(({ solved }) => !solved);
  return next && { slug: next.slug };
}

/** How many steps in a row, up to this one, are solved. */
function solvedBefore(steps: ProblemSummary[], slug: string): number {
  const at = steps.findIndex((one) => one.slug === slug);
  return at - 1 - steps.slice(0, at).findLastIndex(({ solved }) => !solved);
}
