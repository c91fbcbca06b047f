import { SNIPPET_SIGNATURE } from "#core/kinds/snippet/task.ts";
import { Refusal } from "#core/messages/refusal.ts";
import { checkInput } from "#core/problems/input.ts";
import type { Test } from "#core/problems/problem.ts";

/** Their answer is null. Run after the reference, a learner's snippet could print its source. */
export function ownSnippets(inputs: unknown[]): Test[] {
  return inputs.map((given, index) => {
    const number = index + 1;
    const checked = checkInput(given, SNIPPET_SIGNATURE);
    if ("input" in checked)
      return { name: `input-${number}`, visibility: "visible", ...checked, expected: "null" };
    const params = { number, reason: checked.mistake };
    throw new Refusal("invalid", { key: "judge.inInput", params });
  });
}
