import { kindOf, signatureOf } from "#core/kinds/kinds.ts";
import { Refusal } from "#core/messages/refusal.ts";
import { knowsOnlyRanges } from "#core/problems/constraints.ts";
import { checkInput } from "#core/problems/input.ts";
import type { ProblemSource } from "#core/problems/problem.ts";
import { takesCalls } from "#core/problems/signature.ts";
import type { Seed } from "../grading/kind.ts";
import { ToolFailure } from "../grading/tool-failure.ts";
import type { Oracle } from "./oracle.ts";

export async function generateInputs(
  oracle: Oracle,
  source: ProblemSource,
  requests: Seed[],
): Promise<string[]> {
  const signature = signatureOf(source);
  if (kindOf(source.task).needsGenerator && source.generator === undefined)
    throw new Refusal("invalid", { key: "terminal.generatorNeeded" });
  try {
    const inputs = (await oracle.generate(requests)).flatMap((candidate) => {
      const checked = checkInput(candidate, signature);
      return "input" in checked ? checked.input : [];
    });
    const complaints = await oracle.validate(inputs);
    const valid = inputs.filter((_, index) => !complaints[index]);
    if (!takesCalls(signature) || !knowsOnlyRanges(source)) return valid;
    // Calls in a random order are often illegal, and then the reference throws.
    const answers = await oracle.solve(valid, { mayFail: true });
    return valid.filter((_, index) => answers[index] !== undefined);
  } catch (error) {
    throw error instanceof ToolFailure ? new Refusal("invalid", error.reason) : error;
  }
}
