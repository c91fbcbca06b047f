import { hash } from "node:crypto";
import type { NewTest } from "#core/api/tests.ts";
import { signatureOf } from "#core/kinds/kinds.ts";
import type { Message } from "#core/messages/message.ts";
import { isRefusal, Refusal } from "#core/messages/refusal.ts";
import { checkInput } from "#core/problems/input.ts";
import type { ProblemSource, Test, TestSource } from "#core/problems/problem.ts";
import { checkTestList, refuseDuplicate } from "#core/problems/test-list.ts";
import { stringifyJson } from "#core/values/json.ts";
import { requireActor } from "../../accounts/access.ts";
import { giveWay } from "../../platform/process/slices.ts";
import type { Caller } from "../../platform/site/site.ts";
import { answerTests } from "../build-version.ts";

const OF_EXPECTED = [
  "judge.oracleDisagrees",
  "terminal.referenceDisagrees",
  "terminal.expectedNotText",
];

/** With the line on which it begins, if it came from a file. */
export type Candidate = TestSource & { line?: number };

/** Holds a test to the signature. One with no name is named after its input. */
export function toTestSource(problem: ProblemSource, test: NewTest): TestSource {
  const checked = checkInput(test.input, signatureOf(problem));
  if ("mistake" in checked) {
    const field = checked.argument && `input.${checked.argument.slice(0, 64)}`;
    throw new Refusal("invalid", checked.mistake, { field });
  }
  return {
    name: test.name ?? nameFor(checked.input),
    visibility: test.visibility,
    input: checked.input,
    expected: test.expected === undefined ? undefined : stringifyJson(test.expected),
    weight: test.weight,
    message: test.message,
  };
}

export function nameFor(input: string): string {
  return `test-${hash("sha256", input).slice(0, 8)}`;
}

/** Refuses the first that the validator or the oracle objects to, by its line if it has one. */
export async function answerCandidates(
  caller: Caller,
  problem: ProblemSource,
  candidates: Candidate[],
): Promise<Test[]> {
  const numbered = candidates.map(({ line, ...test }, index) => ({ ...test, name: String(index) }));
  try {
    const answered = await answerTests(caller.site, requireActor(caller).id, problem, numbered);
    return answered.map((test, index) => ({ ...test, name: candidates[index]?.name ?? "" }));
  } catch (error) {
    if (!isRefusal(error) || error.reason.key !== "judge.inTest") throw error;
    const { name, reason } = error.reason.params as { name: string; reason: Message };
    const { line, input = "" } = candidates[Number(name)] ?? {};
    let placed = reason;
    if (line !== undefined) placed = { key: "errors.atLine", params: { line, reason } };
    else if (candidates.length > 1)
      placed = { key: "errors.onInput", params: { input: input.slice(0, 200), reason } };
    const field = OF_EXPECTED.includes(placed.key) ? "expected" : undefined;
    throw new Refusal("invalid", placed, { ...error.details, field });
  }
}

/** What can be refused without running anything is refused first. */
export async function answerNewTest(
  caller: Caller,
  problem: ProblemSource,
  given: NewTest,
  others: TestSource[],
): Promise<Test> {
  const candidate = toTestSource(problem, given);
  refuseDuplicate(others, candidate.input);
  checkTestList([...others, candidate]);
  await giveWay();
  const [test] = await answerCandidates(caller, problem, [candidate]);
  return test as Test;
}
