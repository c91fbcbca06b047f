import { kindOf, signatureOf } from "../kinds/kinds.ts";
import type { ProblemSource } from "./problem.ts";
import { routinesOf } from "./routines.ts";

/** Then a generated input may break a promise of the statement, such as "exactly one answer". */
export function knowsOnlyRanges({
  generator,
  validator,
}: Pick<ProblemSource, "generator" | "validator">): boolean {
  return generator === undefined && validator === undefined;
}

/** Whether anything limits generated inputs but their types. A learner is shown no others. */
export function statesConstraints(problem: Omit<ProblemSource, "tests">): boolean {
  if (kindOf(problem.task).needsGenerator) return problem.generator !== undefined;
  const ranges = routinesOf(signatureOf(problem))
    .flatMap(({ parameters }) => parameters)
    .flatMap((one) => [one.min, one.max, one.minLength, one.maxLength]);
  return [problem.generator, problem.validator, ...ranges].some((stated) => stated !== undefined);
}
