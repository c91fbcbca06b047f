import type { Graded } from "#core/judging/grading.ts";
import type { Trials } from "#core/mistakes/symptoms.ts";
import type { ProblemVersion, Test } from "#core/problems/problem.ts";
import { COUNTEREXAMPLE_FORMAT, GRADING_FORMAT } from "#core/storage/formats.ts";
import { keyOf, symptomsOf } from "../judging/symptoms.ts";
import { judgingWithId, type FullJudging } from "../platform/database/statements/judgings.ts";
import { isOutage } from "../platform/process/outage.ts";
import type { Site } from "../platform/site/site.ts";
import { untriedKeys, type Diagnosis, type Failure } from "./load-failures.ts";
import { tryOn } from "./try-inputs.ts";

export interface Context {
  site: Site;
  /** The current version. */
  problem: ProblemVersion;
  sharedKeys: string[];
  /** Made from the shared inputs. */
  tests: Test[];
  inTurn: <Result>(work: () => Promise<Result>) => Promise<Result>;
}

/** Builds on the failure's earlier diagnosis. Undefined if its submission has been deleted. */
export async function diagnose(context: Context, failure: Failure): Promise<Diagnosis | undefined> {
  const judging = await judgingWithId(context.site.db, failure.judgingId);
  if (!judging?.grading) return undefined;
  const earlier = failure.diagnosis ?? (await firstDiagnosis(context, judging, judging.grading));
  const keys = untriedKeys({ ...failure, diagnosis: earlier }, context.sharedKeys);
  const trials = { ...earlier.trials, ...(await trialsOf(context, judging, keys)) };
  // A later version may refuse its own input, or have another answer to it.
  const own = earlier.inputKey ?? "";
  const isOutdated = own in trials && !trials[own] && judging.versionHash !== earlier.versionHash;
  return { ...earlier, trials, inputSize: isOutdated ? null : earlier.inputSize };
}

async function firstDiagnosis(
  context: Context,
  judging: FullJudging,
  grading: string,
): Promise<Diagnosis> {
  const graded = await onCurrentVersion(context, judging, {
    problem: await context.site.versions.get(judging.versionHash),
    grading: GRADING_FORMAT.decode(grading),
  });
  const input =
    judging.counterexample && COUNTEREXAMPLE_FORMAT.decode(judging.counterexample).input;
  const isAccepted = graded.grading.verdict === "accepted";
  return {
    judgingId: judging.id,
    versionHash: context.problem.hash,
    digest: isAccepted ? null : keyOf(JSON.stringify(symptomsOf(graded))),
    inputKey: input ? keyOf(input) : null,
    inputSize: input ? sizeOf(input) : null,
    trials: {},
  };
}

/** So that those judged before and after a change of the tests can be compared. No verdict changes. */
async function onCurrentVersion(
  context: Context,
  judging: FullJudging,
  earlier: Graded,
): Promise<Graded> {
  const { site, problem } = context;
  if (earlier.problem.hash === problem.hash) return earlier;
  const grading = await unlessUnrunnable(context, judging, () =>
    site.judge.regrade(problem, judging.submission, earlier),
  );
  return grading ? { problem, grading } : earlier;
}

async function trialsOf(context: Context, judging: FullJudging, keys: string[]): Promise<Trials> {
  const { site, problem } = context;
  const untried = Object.fromEntries(keys.map((key) => [key, null]));
  const tests = context.tests.filter(({ name }) => name in untried);
  if (tests.length === 0) return untried;
  const tried = await unlessUnrunnable(context, judging, () =>
    tryOn(site, problem, judging.submission, tests),
  );
  return { ...untried, ...tried };
}

/** One that can't be run, as its language is off, must not hold up the others. */
async function unlessUnrunnable<Result>(
  { site, inTurn }: Context,
  judging: FullJudging,
  work: () => Promise<Result>,
): Promise<Result | undefined> {
  try {
    return await inTurn(work);
  } catch (error) {
    if (isOutage(error)) throw error;
    site.log.warn({ err: error, judging: judging.id }, "A failing submission could not be tried");
    return undefined;
  }
}

/** Boards of one size are as long as each other, so what fills a blank counts too. */
function sizeOf(input: string): number {
  return input.length + (input.match(/[\p{L}1-9]/gu)?.length ?? 0);
}
