import type { Program } from "#core/judging/program.ts";
import type { ProblemVersion } from "#core/problems/problem.ts";
import { surroundingsOf } from "#core/problems/surroundings.ts";
import type { RunEnd } from "#core/tracing/recorded-run.ts";
import type { TerminalResult, TerminalRun } from "../exec/processes/terminal.ts";
import { warmTerminal } from "../exec/processes/warm-terminal.ts";
import type { RunTools } from "../grading/kind.ts";
import { endingOf, runFor } from "./results.ts";

export async function runOnceAtTerminal(
  { open }: RunTools,
  problem: ProblemVersion,
  program: Program,
  input: string,
): Promise<RunEnd> {
  const { limits } = problem.manifest;
  const run: TerminalRun = runFor(input);
  await using terminal = warmTerminal({ ...program, ...surroundingsOf(problem), limits }, open);
  const [ran] = (await Array.fromAsync(terminal.run([run]))) as [TerminalResult];
  return endingOf(ran, run, limits) ?? {};
}
