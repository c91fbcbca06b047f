import type { Program } from "#core/judging/program.ts";
import type { TerminalInput, TerminalOutput } from "#core/judging/terminal.ts";
import { asTyped, transcriptOf, type Transcript } from "#core/judging/transcript.ts";
import type { ProblemVersion } from "#core/problems/problem.ts";
import { surroundingsOf } from "#core/problems/surroundings.ts";
import type { TerminalResult } from "../exec/processes/terminal.ts";
import { Uncompilable } from "../exec/sandbox/session.ts";
import { compileFailure } from "../grading/compile-errors.ts";
import type { Equipment } from "../grading/kind.ts";
import { brokenRule } from "../grading/rules/check.ts";
import { checkedSource } from "../grading/source.ts";
import { endingOf } from "./results.ts";

const SCROLLBACK = { characters: 50_000, parts: 3000 };
const UNRUN = { transcript: [], isCut: false, awaitsInput: false, output: "" };

/** Runs a program from its start on all that was typed so far, until it asks for more or ends. */
export async function replay(
  { sandboxes }: Equipment,
  problem: ProblemVersion,
  program: Program,
  { stdin, inputEnded, seed }: TerminalInput,
): Promise<TerminalOutput> {
  const { limits } = problem.manifest;
  const source = checkedSource(program);
  const run = { stdin: asTyped(stdin), stopsForInput: !inputEnded, seed };
  const spec = { language: program.language, source, ...surroundingsOf(problem), limits };
  const breach = await brokenRule(spec, problem.manifest.rules);
  await using terminal = sandboxes.atTerminal(spec, "submission");
  try {
    const [ran] = (await Array.fromAsync(terminal.run([run]))) as [TerminalResult];
    if (breach) return { ...UNRUN, verdict: "compile_error", ...breach };
    const { awaitsInput, log: output } = ran;
    const shown = withinScrollback(transcriptOf(ran, run.stdin));
    return { ...shown, awaitsInput, output, ...endingOf(ran, run, limits) };
  } catch (error) {
    if (!(error instanceof Uncompilable)) throw error;
    const { tests, ...failure } = compileFailure(source, error);
    return { ...UNRUN, ...failure };
  }
}

function withinScrollback(whole: Transcript): Pick<TerminalOutput, "transcript" | "isCut"> {
  const transcript: Transcript = [];
  let room = SCROLLBACK.characters;
  for (const { role, text } of whole.slice(-SCROLLBACK.parts).reverse()) {
    if (room > 0) transcript.push({ role, text: text.slice(-room).toWellFormed() });
    room -= text.length;
  }
  return { transcript: transcript.reverse(), isCut: room < 0 || whole.length > SCROLLBACK.parts };
}
