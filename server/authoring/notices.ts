import { kindOf, signatureOf } from "#core/kinds/kinds.ts";
import type { Message } from "#core/messages/message.ts";
import { statesConstraints } from "#core/problems/constraints.ts";
import type { ProblemSource } from "#core/problems/problem.ts";
import type { Judge } from "#judge";

/** What learners would go without. None of it stands in the way of publishing. */
export function noticesOf(judge: Judge, problem: ProblemSource): Message[] {
  const { runs, findsTests } = kindOf(problem.task);
  if (findsTests) return [];
  const hasInputs = runs === "functions" && signatureOf(problem).parameters.length > 0;
  const objections = judge
    .languagesFor(runs)
    .flatMap(({ id }) => judge.objectionOf(id, problem.task, problem.manifest) ?? []);
  return [
    ...(hasInputs && !statesConstraints(problem) ? [{ key: "errors.noFailingInput" }] : []),
    ...objections.map((reason) => ({ key: "errors.languageLeftOut", params: { reason } })),
  ];
}
