import type { Problem } from "#core/api/problems.ts";
import { kindOf, signatureOf } from "#core/kinds/kinds.ts";
import { formatMessage } from "#core/messages/format.ts";
import { NO_EXTRAS } from "#core/problems/extras.ts";
import { isSame } from "#core/problems/merging/same.ts";
import type { ProblemVersion } from "#core/problems/problem.ts";
import { isExam, isUnreleased } from "#core/rounds/exam.ts";
import { parseJson } from "#core/values/json.ts";
import type { Input, Value } from "#core/values/value.ts";
import { objectionToTracing } from "#judge";
import { contentWith } from "../content/translation.ts";
import { solveOf } from "../platform/database/statements/solves.ts";
import type { Caller } from "../platform/site/site.ts";
import { findProblem } from "../problems/find-problem.ts";
import { languagesOf, starterCodeOf } from "../problems/languages.ts";
import { summarize } from "../problems/list-problems.ts";
import { currentRound, isLanguageTaken, roundsOn } from "../rounds/rounds-on.ts";
import { withheldBy } from "../rounds/withheld.ts";
import { describeGivenFiles } from "./given-files.ts";

/** All that anyone may see before opening a hint or the editorial. */
export async function getProblem(caller: Caller, slug: string): Promise<Problem> {
  return describeProblem(caller, await findProblem(caller, slug));
}

export async function describeProblem(caller: Caller, problem: ProblemVersion): Promise<Problem> {
  const { site, actor, locale } = caller;
  const { slug, manifest, task, tests } = problem;
  const solve = actor && (await solveOf(site.db, { userId: actor.id, problemSlug: slug }));
  const rounds = await roundsOn(caller, slug);
  const round = currentRound(rounds);
  const languages = languagesOf(site.judge, problem).filter(({ id }) =>
    isLanguageTaken(rounds, id),
  );
  const visible = tests.filter(({ visibility }) => visibility === "visible");
  const { content, locale: writtenIn } = await contentWith("statement", problem, caller);
  const explanations = new Map(Object.entries(content.examples));

  return {
    ...summarize(slug, manifest, locale, solve !== undefined),
    kind: task.kind,
    signature: signatureOf(problem),
    ...kindOf(task).describe(problem, locale),
    limits: manifest.limits,
    rules: manifest.rules,
    visualizer: manifest.visualizer,
    texts: {
      locale: writtenIn,
      statement: content.statement,
      constraints: content.constraints,
      followUp: content.followUp,
      parameters: content.parameters,
      returns: content.returns,
    },
    examples: visible.map(({ name, input, expected, transcript }) => ({
      name,
      input: parseJson(input) as Input,
      expected: parseJson(expected) as Value,
      transcript,
      explanation: explanations.get(name) ?? "",
    })),
    files: describeGivenFiles(problem),
    credits: isSame(problem.credits, NO_EXTRAS.credits) ? undefined : problem.credits,
    hiddenTestCount: tests.length - visible.length,
    hintCount: (await contentWith("hints", problem, caller)).content.hints.length,
    roundId: round?.id,
    examId: round && isExam(round) ? round.id : undefined,
    closedExamId: round?.closedBook && round.state === "open" ? round.id : undefined,
    withheld: withheldBy(rounds),
    awaitsRelease: rounds.some(isUnreleased) || undefined,
    languages: languages.map(({ id, name, unavailable }) => ({
      id,
      name,
      starterCode: starterCodeOf(site.judge, problem, id),
      unavailable: unavailable && formatMessage(unavailable, locale),
      isTraceable: !objectionToTracing(id, task),
      isUnfit: site.judge.objectionOf(id, task, manifest) && true,
    })),
  };
}
