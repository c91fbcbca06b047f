/** Where a time-out's time went. Only that is taken from the second run, so no verdict changes. */
import type { Grading } from "#core/judging/grading.ts";
import type { Program } from "#core/judging/program.ts";
import type { TerminalInput, TerminalOutput } from "#core/judging/terminal.ts";
import { asTyped } from "#core/judging/transcript.ts";
import { isRefusal } from "#core/messages/refusal.ts";
import type { ProblemVersion, Test } from "#core/problems/problem.ts";
import { surroundingsOf } from "#core/problems/surroundings.ts";
import type { RunEnd } from "#core/tracing/recorded-run.ts";
import { warmTerminal } from "../exec/processes/warm-terminal.ts";
import type { Hotspot } from "../exec/sandbox/hotspot.ts";
import { Uncompilable } from "../exec/sandbox/session.ts";
import { Uncallable } from "../grading/compile-errors.ts";
import { withFirstVisibleReplaced } from "../grading/first-visible.ts";
import type { Equipment, RunTools } from "../grading/kind.ts";
import { checkedSource } from "../grading/source.ts";
import { judgeKindOf } from "../kinds/kinds.ts";
import { Profiling } from "./profiling.ts";
import { objectionToTracing } from "./trace.ts";

const SHOWN_CHARS = 200;
const KEYS: Record<Hotspot["kind"], string> = {
  loop: "tracing.timeInLoop",
  recursion: "tracing.timeInRecursion",
  line: "tracing.timeOnLine",
};

interface Setting {
  equipment: Equipment;
  problem: ProblemVersion;
  program: Program;
}

type RunAgain = (tools: RunTools, program: Program) => Promise<unknown>;

/** Only the first visible test that timed out is run again. */
export function withFirstTimeOutPlaced(
  setting: Setting,
  tests: Test[],
  grading: Grading,
): Promise<Grading> {
  const { problem } = setting;
  return withFirstVisibleReplaced(grading, tests, isTimeOut, (test, slow) =>
    withTimeOutPlaced(setting, slow, (tools, program) =>
      judgeKindOf(problem.task).runOnce(tools, problem, program, test.input),
    ),
  );
}

export function withTerminalTimeOutPlaced(
  setting: Setting,
  { stdin, inputEnded, seed }: TerminalInput,
  result: TerminalOutput,
): Promise<TerminalOutput> {
  const { problem } = setting;
  return withTimeOutPlaced(setting, result, async ({ open }, program) => {
    const spec = { ...program, ...surroundingsOf(problem), limits: problem.manifest.limits };
    await using terminal = warmTerminal(spec, open);
    const run = { stdin: asTyped(stdin), stopsForInput: !inputEnded, seed };
    await Array.fromAsync(terminal.run([run]));
  });
}

/** A program that slept has used no time. */
function isTimeOut({ verdict, message }: RunEnd): boolean {
  return verdict === "time_limit_exceeded" && message?.key === "judge.timeLimit";
}

async function withTimeOutPlaced<Own extends RunEnd>(
  setting: Setting,
  outcome: Own,
  runAgain: RunAgain,
): Promise<Own> {
  const { language } = setting.program;
  if (!isTimeOut(outcome) || objectionToTracing(language, setting.problem.task)) return outcome;
  const source = checkedSource(setting.program);
  const hotspot = await hotspotOf(setting.equipment, (tools) =>
    runAgain(tools, { language, source }),
  );
  const text = hotspot && source.split(/\r\n?|\n/)[hotspot.line - 1];
  if (!hotspot || text === undefined) return outcome;
  const { kind, line, name = "" } = hotspot;
  return {
    ...outcome,
    message: { key: KEYS[kind], params: { reason: outcome.message, line, name } },
    error: { text: text.trim().slice(0, SHOWN_CHARS).toWellFormed(), line },
  };
}

async function hotspotOf(
  { sandboxes, files }: Equipment,
  run: (tools: RunTools) => Promise<unknown>,
): Promise<Hotspot | undefined> {
  const profiling = new Profiling(sandboxes);
  try {
    await run({ open: profiling.open, files });
  } catch (error) {
    // Such as a sample that is too large. The result then stands as it is.
    if (!(isRefusal(error) || error instanceof Uncompilable || error instanceof Uncallable))
      throw error;
  }
  return profiling.hotspot;
}
