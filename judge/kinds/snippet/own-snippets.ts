import { SNIPPET_SIGNATURE } from "#core/kinds/snippet/task.ts";
import { Refusal } from "#core/messages/refusal.ts";
import { checkInput } from "#core/problems/input.ts";
import type { Test } from "#core/problems/problem.ts";
import { inOwnInput, ownTestAt } from "../../grading/own-inputs.ts";

/** Their answer is null. Run after the reference, a learner's snippet could print its source. */
export function ownSnippets(inputs: unknown[]): Test[] {
  return inputs.map((given, index) => {
    const checked = checkInput(given, SNIPPET_SIGNATURE);
    if ("mistake" in checked) throw new Refusal("invalid", inOwnInput(index, checked.mistake));
    return { ...ownTestAt(index), ...checked, expected: "null" };
  });
}
