import { LRUCache } from "lru-cache";
import type { Program } from "#core/judging/program.ts";
import type { Trials } from "#core/mistakes/symptoms.ts";
import { isRefusal } from "#core/messages/refusal.ts";
import type { ProblemVersion, Test } from "#core/problems/problem.ts";
import { parseJson } from "#core/values/json.ts";
import { isToolFailure } from "#judge";
import { keyOf } from "../judging/symptoms.ts";
import { isOutage } from "../platform/process/outage.ts";
import type { Site } from "../platform/site/site.ts";

/** A run ends at an input that uses up a limit. After this many runs, the rest count as failed. */
const MAX_RUNS = 3;

const answered = new LRUCache<string, Test[]>({
  maxSize: 4 * 1024 * 1024,
  sizeCalculation: (tests) => JSON.stringify(tests).length + 100,
});

/** Tests that are named by their input's key. An input that this version refuses gives none. */
export async function testsFrom(
  { judge }: Site,
  problem: ProblemVersion,
  inputs: string[],
): Promise<Test[]> {
  const tests: Test[] = [];
  for (const input of inputs) {
    const name = keyOf(input);
    const key = `${problem.hash} ${name}`;
    const own =
      answered.get(key) ?? (await judge.answer(problem, [parseJson(input)]).catch(noneIfRefused));
    answered.set(key, own);
    tests.push(...own.map((test) => ({ ...test, name })));
  }
  return tests;
}

function noneIfRefused(error: unknown): Test[] {
  if (isToolFailure(error) || (isRefusal(error) && !isOutage(error))) return [];
  throw error;
}

/** Call it in one of the scheduler's slots. One sandbox takes all the tests. */
export async function tryOn(
  { judge }: Site,
  problem: ProblemVersion,
  { language, source }: Program,
  tests: Test[],
): Promise<Trials> {
  const trials: Trials = Object.fromEntries(tests.map(({ name }) => [name, true]));
  for (let run = 0, done = 0; run < MAX_RUNS && done < tests.length; run++) {
    const grading = await judge.grade(problem, { language, source }, { tests: tests.slice(done) });
    if (grading.tests.length === 0) break;
    for (const { name, verdict } of grading.tests) trials[name] = verdict !== "accepted";
    done += grading.tests.length;
  }
  return trials;
}
