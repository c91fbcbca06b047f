import { kindOf, signatureOf } from "#core/kinds/kinds.ts";
import { isSame } from "#core/problems/merging/same.ts";
import { hasWrittenAnswers } from "#core/problems/no-reference.ts";
import type { ProblemSource, ProblemVersion, Test, TestSource } from "#core/problems/problem.ts";
import { haveSameRules } from "#core/problems/sameness.ts";
import { toolOf } from "#core/problems/tools.ts";
import { hashOf } from "#judge";
import type { AuthoringSite } from "./authoring-site.ts";
import { turnsOf, type Watch } from "./turns.ts";

const TESTS_A_TASK = 100;

/** Runs the validator and the oracle on these tests alone, in tasks that others can come between. */
export async function answerTests(
  site: AuthoringSite,
  owner: string,
  problem: ProblemSource,
  tests: TestSource[],
  { signal, onProgress }: Watch = {},
): Promise<Test[]> {
  const run = turnsOf(site, owner, signal);
  const answered: Test[] = [];
  for (let start = 0; start < tests.length; start += TESTS_A_TASK) {
    const part = { ...problem, tests: tests.slice(start, start + TESTS_A_TASK) };
    answered.push(...(await run(() => site.judge.build(part))).tests);
    onProgress?.(answered.length, tests.length);
  }
  return answered;
}

/** Works out every answer that `known` can't supply. Expected values in the source are ignored. */
export async function buildVersion(
  site: AuthoringSite,
  owner: string,
  source: ProblemSource,
  known: ProblemVersion,
  watch?: Watch,
): Promise<ProblemVersion> {
  if (hasWrittenAnswers(source)) {
    const tests = await answerTests(site, owner, source, source.tests, watch);
    return { ...source, tests, hash: hashOf({ ...source, tests }) };
  }
  const reusable = judgesAlike(source, known) ? known.tests : [];
  if (kindOf(source.task).findsTests) {
    if (reusable.length > 0) return { ...source, tests: reusable, hash: hashOf(source) };
    return turnsOf(site, owner, watch?.signal)(() => site.judge.build(source));
  }
  const answers = new Map(reusable.map((test) => [answerKey(test), test]));
  const unanswered = source.tests
    .filter((test) => !answers.has(answerKey(test)))
    .map((test) => ({ ...test, expected: undefined }));
  const answered = await answerTests(site, owner, source, unanswered, watch);
  const byName = new Map(answered.map((test) => [test.name, test]));
  const reused = (test: TestSource): Test => {
    const { expected, transcript } = answers.get(answerKey(test)) as Test;
    return { ...test, expected, transcript };
  };
  const tests = source.tests.map((test) => byName.get(test.name) ?? reused(test));
  return { ...source, tests, hash: hashOf({ ...source, tests }) };
}

/** What a test's expected value follows from. */
export function answerKey({ input, visibility, files }: TestSource): string {
  return files ? `${visibility} ${files.answer.sha256}` : input;
}

/** Whether the two give every input the same answer. */
export function answersAlike(a: ProblemSource, b: ProblemSource): boolean {
  return isSame([a.reference, signatureOf(a)], [b.reference, signatureOf(b)]);
}

/** Whether the two also accept the same inputs and the same solutions. */
export function judgesAlike(a: ProblemSource, b: ProblemSource): boolean {
  const validatesAlike = isSame(toolOf(a, "validator"), toolOf(b, "validator"));
  return answersAlike(a, b) && haveSameRules(a, b) && validatesAlike;
}
