import type { Program } from "#core/judging/program.ts";
import type { RunEnd } from "#core/tracing/recorded-run.ts";
import type { Outcome } from "../../exec/sandbox/protocol.ts";
import { Uncallable } from "../../grading/compile-errors.ts";
import { readAnswer } from "../../grading/endings.ts";
import type { RunTools } from "../../grading/kind.ts";
import { missing } from "./declarations.ts";
import type { FunctionVersion } from "./problem.ts";
import { openSubmission } from "./solution.ts";

export async function callOnce(
  { open }: RunTools,
  problem: FunctionVersion,
  program: Program,
  input: string,
): Promise<RunEnd> {
  const { signature } = problem.task;
  const { limits } = problem.manifest;
  using session = openSubmission(problem, program, open);
  const [{ ending }] = (await Array.fromAsync(session.run([input]))) as [Outcome];
  if (ending.kind === "missing")
    throw new Uncallable(missing(signature, program, session.functions));
  const answer = readAnswer(ending, signature, input, limits);
  if ("value" in answer) return { actual: answer.actual };
  return ending.kind === "threw" ? { ...answer, error: ending.error } : answer;
}
