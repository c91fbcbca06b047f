import type { Mistake, Mistakes, MistakesQuery } from "#core/api/mistakes.ts";
import { numberedPage } from "#core/api/numbered-page.ts";
import { countPassed, firstFailure } from "#core/judging/grading.ts";
import { paced } from "../platform/process/slices.ts";
import type { Caller } from "../platform/site/site.ts";
import { editableBy } from "../problems/access.ts";
import { requireRound } from "../rounds/access.ts";
import { failedHiddenTest, reportGrading, reportTest } from "../submissions/report.ts";
import { answerDigest, exampleOf, findAlike, groupsIn } from "./groups.ts";
import type { Example, Group } from "./groups.ts";
import { isPending, loadFailures } from "./load-failures.ts";
import { startGrouping } from "./start-grouping.ts";

/** A larger test would teach nothing, and a page holds many. */
const SHOWN_CHARACTERS = 20_000;

interface Written {
  name: string;
  text: string;
  symptoms: string;
}

interface Context {
  named: Written[];
  kept: Written[];
  mayEdit: boolean;
}

/** The groups as far as they are known. If any submission has yet to be tried, that is started. */
export async function listMistakes(
  caller: Caller,
  roundId: string,
  { problem, page, limit }: MistakesQuery,
): Promise<Mistakes> {
  const { site } = caller;
  const round = await requireRound(caller, roundId, "assistant");
  const chosen = round.problems.filter(
    ({ problemSlug }) => (problem ?? problemSlug) === problemSlug,
  );
  const problems = await loadFailures(site.db, { ...round, problems: chosen });
  const pending = problems.flatMap(({ failures, sharedKeys }) =>
    failures.filter((failure) => isPending(failure, sharedKeys)),
  );
  if (pending.length > 0) await startGrouping(site, round);

  const { rows: groups, place } = numberedPage(groupsIn(problems), page, limit);
  const contexts = new Map<string, Context>();
  const rows: Mistake[] = [];
  for await (const group of paced(groups)) {
    const context = contexts.get(group.slug) ?? (await contextOf(caller, roundId, group.slug));
    contexts.set(group.slug, context);
    const example = await exampleOf(site, group);
    if (example) rows.push(await describe(caller, roundId, group, example, context));
  }
  return { rows, page: place.page, total: place.total, pending: pending.length };
}

async function contextOf({ site, actor }: Caller, roundId: string, slug: string): Promise<Context> {
  const { db } = site;
  const read = {
    select: { name: true, text: true, symptoms: true },
    orderBy: { id: "desc" },
  } as const;
  return {
    named: await db.namedMistake.findMany({ where: { roundId, problemSlug: slug }, ...read }),
    kept: await db.keptAnswer.findMany({ where: { problemSlug: slug }, ...read }),
    mayEdit: (await db.problem.count({ where: { slug, ...editableBy(actor) } })) > 0,
  };
}

async function describe(
  caller: Caller,
  roundId: string,
  group: Group,
  example: Example,
  { named, kept, mayEdit }: Context,
): Promise<Mistake> {
  const { grading, problem } = example;
  const keptAnswer = findAlike(kept, example);
  // A name that was given in another round may tell of hidden tests.
  const { name = null, text = "" } =
    findAlike(named, example) ?? (mayEdit ? keptAnswer : null) ?? {};
  const sent = await caller.site.db.sentAnswer.findMany({
    where: { roundId, digest: answerDigest(group, text) },
    select: { userId: true },
  });
  const answered = new Set(sent.map(({ userId }) => userId));
  const { verdict, message, error } = reportGrading(
    { ...grading, tests: [] },
    problem,
    caller.locale,
  );
  const test = shownTest(caller, example, mayEdit);
  return {
    id: group.members[0].submissionId,
    problem: group.slug,
    input: test?.input ?? null,
    learners: group.members.map(({ learner, submissionId }) => ({ ...learner, submissionId })),
    verdict,
    message,
    error,
    test,
    failedHiddenTest: example.counterexample ? undefined : failedHiddenTest(grading),
    testsPassed: countPassed(grading),
    testsTotal: problem.tests.length,
    name,
    text,
    answered: group.members.filter(({ learner }) => answered.has(learner.id)).length,
    isKept: keptAnswer !== undefined,
    mayKeep: mayEdit,
  };
}

/** A class's staff need not be the problem's editors, who alone see hidden tests. */
function shownTest(
  { locale }: Caller,
  { counterexample, grading, problem }: Example,
  mayEdit: boolean,
): Mistake["test"] {
  const result = counterexample?.result ?? firstFailure(grading);
  const test = counterexample ?? problem.tests.find(({ name }) => name === result?.name);
  if (!result || !test || (result.visibility === "hidden" && !mayEdit)) return undefined;
  if (test.input.length + test.expected.length > SHOWN_CHARACTERS) return undefined;
  const isLong = (result.actual?.length ?? 0) > SHOWN_CHARACTERS;
  return reportTest(test, isLong ? { ...result, actual: undefined } : result, problem, locale);
}
