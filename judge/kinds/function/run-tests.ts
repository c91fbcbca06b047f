import type { TestResult } from "#core/judging/grading.ts";
import type { FunctionTask } from "#core/kinds/function/task.ts";
import type { Message } from "#core/messages/message.ts";
import type { Test } from "#core/problems/problem.ts";
import { declaredParameters } from "#core/problems/signature.ts";
import type { Outcome } from "../../exec/sandbox/protocol.ts";
import type { Callable } from "../../exec/sandbox/session.ts";
import { readAnswer } from "../../grading/endings.ts";
import { KEPT_ANSWER_CHARS } from "../../grading/kind.ts";
import { findFaults } from "./compare.ts";
import type { FunctionProblem } from "./problem.ts";
import type { Answer, Toolkit } from "./toolkit.ts";

export interface TestSetting {
  session: Callable;
  toolkit: Toolkit;
  problem: FunctionProblem;
  /** Told of each result before its answer is compared. Returning true leaves the rest unrun. */
  stopsAfter: (result: TestResult) => boolean;
}

/** Answers wait to be compared together, until they come to this much. */
const PENDING_CHARS = 4 * 1024 * 1024;
const MISUSED_VALUE = /^(TypeError|AttributeError)\b/;

/** Runs a program on tests, in order, and judges what it did. */
export async function runTests(tests: Test[], setting: TestSetting): Promise<TestResult[]> {
  const { session, toolkit, problem, stopsAfter } = setting;
  const results: TestResult[] = [];
  const pending = new Map<TestResult, Answer>();
  let [chars, comparedChars] = [0, 0];

  async function comparePending(): Promise<void> {
    const faults = await findFaults(toolkit, problem.task, [...pending.values()]);
    [...pending.keys()].forEach((result, index) => {
      if (faults[index]) Object.assign(result, { verdict: "wrong_answer" }, faults[index]);
    });
    pending.clear();
    comparedChars = chars;
  }

  for await (const outcome of session.run(tests.map(({ input }) => input))) {
    const test = tests[results.length] as Test;
    const result = resultOf(test, outcome, problem);
    const { actual } = result;
    results.push(result);
    chars += actual?.length ?? 0;
    if (chars > KEPT_ANSWER_CHARS) delete result.actual;
    if (result.verdict === "accepted" && actual) pending.set(result, { ...test, actual });
    if (chars - comparedChars > PENDING_CHARS) await comparePending();
    if (stopsAfter(result)) break;
  }
  await comparePending();
  return results;
}

/** `accepted` here means only that an answer of the right type came within the limits. */
function resultOf(
  test: Test,
  { ending, ...use }: Outcome,
  { task, manifest }: FunctionProblem,
): TestResult {
  const result = { name: test.name, visibility: test.visibility, ...use };
  if (ending.kind === "returned" && ending.json === test.expected) {
    return { ...result, verdict: "accepted", actual: test.expected };
  }
  const answer = readAnswer(ending, task.signature, test.input, manifest.limits);
  if ("value" in answer) return { ...result, verdict: "accepted", actual: answer.actual };
  if (ending.kind !== "threw") return { ...result, ...answer };

  const message =
    MISUSED_VALUE.test(ending.error.text) && task.signature.class === undefined
      ? typesReminder(task)
      : answer.message;
  return { ...result, verdict: answer.verdict, message, error: ending.error };
}

function typesReminder({ signature }: FunctionTask): Message {
  const parameters = declaredParameters(signature)
    .map(({ name, type }) => `${name}: ${type}`)
    .join(", ");
  return { key: "judge.threwWithTypes", params: { parameters } };
}
