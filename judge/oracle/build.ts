import { setImmediate } from "node:timers/promises";
import { signatureOf } from "#core/kinds/kinds.ts";
import type { Message } from "#core/messages/message.ts";
import { Refusal } from "#core/messages/refusal.ts";
import { checkInput } from "#core/problems/input.ts";
import { hasWrittenAnswers } from "#core/problems/no-reference.ts";
import {
  MAX_TESTS,
  type ProblemSource,
  type ProblemVersion,
  type Test,
  type TestSource,
} from "#core/problems/problem.ts";
import { parseJson } from "#core/values/json.ts";
import { ToolFailure } from "../grading/tool-failure.ts";
import { inOwnInput, ownTestAt } from "../grading/own-inputs.ts";
import type { Answered, Oracle, Refuse, TestlessProblem } from "./oracle.ts";

type HashedSource = ProblemSource & TestlessProblem;

export async function build(oracle: Oracle, problem: HashedSource): Promise<ProblemVersion> {
  const refuse: Refuse = (index, reason) => {
    const params = { name: problem.tests[index]?.name ?? "", reason };
    throw refusal(problem, { key: "judge.inTest", params });
  };
  checkOutline(oracle, problem);
  try {
    const given = await mapInTurns(problem.tests, ({ input }, at) => parseInput(input, at, refuse));
    const answered = await answerEach(oracle, problem, given, refuse, problem.tests);
    const tests = problem.tests.map((test, index) => ({ ...test, ...answered[index] }) as Test);
    await oracle.checkAnswers(tests, problem.tests, refuse);
    return { ...problem, tests };
  } catch (error) {
    if (!(error instanceof ToolFailure)) throw error;
    if (error.index === undefined) throw refusal(problem, error.reason);
    return refuse(error.index, error.reason);
  }
}

export async function answer(
  oracle: Oracle,
  problem: ProblemVersion,
  inputs: unknown[],
): Promise<Test[]> {
  if (hasWrittenAnswers(problem)) throw refusal(problem, { key: "judge.onlyExamples" });
  const refuse: Refuse = (index, reason) => {
    throw refusal(problem, inOwnInput(index, reason));
  };
  try {
    const answered = await answerEach(oracle, problem, inputs, refuse);
    return answered.map((test, index) => ({ ...ownTestAt(index), ...test }));
  } catch (error) {
    if (!(error instanceof ToolFailure) || error.index === undefined) throw error;
    // The cause stays unsaid: it would quote the reference solution to a learner.
    return refuse(error.index, { key: "judge.inputUnanswerable" });
  }
}

/** Inputs can come to megabytes, and the site answers others on the same thread. */
function mapInTurns<From, To>(items: From[], map: (item: From, at: number) => To): Promise<To[]> {
  return Array.fromAsync(items, (item, at) => setImmediate().then(() => map(item, at)));
}

function refusal(problem: TestlessProblem, reason: Message): Refusal {
  return new Refusal("invalid", reason, { problemMessages: problem.content });
}

function checkOutline(oracle: Oracle, problem: HashedSource): void {
  const { tests, checker } = problem;
  if (tests.length === 0 || tests.length > MAX_TESTS) {
    const params = { count: tests.length, limit: MAX_TESTS };
    throw refusal(problem, { key: "judge.testCount", params });
  }
  const names = new Set<string>();
  for (const { name } of tests) {
    if (names.has(name)) throw refusal(problem, { key: "judge.testNameTaken", params: { name } });
    names.add(name);
  }
  if (Boolean(oracle.usesChecker) !== (checker !== undefined)) {
    throw refusal(problem, { key: "judge.checkerMismatch" });
  }
}

function parseInput(json: string, index: number, refuse: Refuse): unknown {
  try {
    return parseJson(json);
  } catch {
    return refuse(index, { key: "judge.notJson" });
  }
}

async function answerEach(
  oracle: Oracle,
  problem: TestlessProblem,
  given: unknown[],
  refuse: Refuse,
  written: TestSource[] = [],
): Promise<Pick<Test, "input" | keyof Answered>[]> {
  const inputs = await mapInTurns(given, (candidate, index) => {
    const checked = checkInput(candidate, signatureOf(problem));
    return "input" in checked ? checked.input : refuse(index, checked.mistake);
  });
  for (const [index, complaint] of (await oracle.validate(inputs)).entries()) {
    if (complaint) refuse(index, complaint);
  }
  const answers = hasWrittenAnswers(problem)
    ? written.map(({ expected }, index) => ({
        expected: expected ?? refuse(index, { key: "judge.answerNeeded" }),
      }))
    : await oracle.solve(inputs);
  return inputs.map((input, index) => ({ input, ...(answers[index] as Answered) }));
}
