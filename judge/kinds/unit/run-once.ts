import type { Program } from "#core/judging/program.ts";
import type { UnitTask } from "#core/kinds/unit/task.ts";
import { Refusal } from "#core/messages/refusal.ts";
import type { ProblemVersion } from "#core/problems/problem.ts";
import type { RunEnd } from "#core/tracing/recorded-run.ts";
import type { Ran } from "../../exec/sandbox/unit-tests.ts";
import type { RunTools } from "../../grading/kind.ts";
import { judgementOf } from "./results.ts";
import { Suite, type Reported, type TestPlace } from "./suite.ts";

/** A hidden test gets the same refusal as one that doesn't exist. */
export async function runVisibleTest(
  { open }: RunTools,
  problem: ProblemVersion<UnitTask>,
  program: Program,
  input: string,
): Promise<RunEnd> {
  if (!problem.tests.some((test) => test.visibility === "visible" && test.input === input))
    throw new Refusal("invalid", { key: "tracing.noSuchTest" });
  using suite = new Suite(problem, program, "visible", open);
  const place = JSON.parse(input) as TestPlace;
  const [ran] = (await Array.fromAsync(suite.run([place]))) as [Reported<Ran>];
  const { verdict, ...rest } = judgementOf(ran, problem.manifest.limits);
  return verdict === "accepted" ? rest : { verdict, ...rest };
}
