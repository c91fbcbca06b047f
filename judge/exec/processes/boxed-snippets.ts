import { MARKS } from "../sandbox/terminal-marks.ts";
import { BoxedTerminal } from "./boxed-terminal.ts";
import type { BoxedProgram } from "./executable.ts";
import { snippetPart } from "./snippet-part.ts";
import type { TerminalProgram, TerminalResult, TerminalRun, TerminalSpec } from "./terminal.ts";

/** Without snippets, the program as it stands. */
type Compile = (snippets?: string[]) => Promise<BoxedProgram>;

/**
 * A compiled program at a terminal. The snippets of one list of runs are compiled into it together,
 * and no others are, so a binary holds only what its own runs may see.
 */
export function boxedWithSnippets(spec: TerminalSpec, compile: Compile): TerminalProgram {
  const alone = new BoxedTerminal(spec, compile);

  async function* runEach(runs: TerminalRun[], snippets: string[]): AsyncIterable<TerminalResult> {
    await using joined = new BoxedTerminal(spec, () => compile(snippets));
    for (const run of runs) {
      if (run.code === undefined) {
        yield* alone.run([run]);
        continue;
      }
      const args = [String(snippets.indexOf(run.code))];
      for await (const ran of joined.run([{ ...run, args }])) {
        const at = ran.printed.indexOf(MARKS.snippet);
        yield at < 0 ? ran : snippetPart(withoutMark(ran, at), at, spec.source);
      }
    }
  }

  return {
    run(runs) {
      const snippets = [...new Set(runs.flatMap(({ code }) => code ?? []))];
      return snippets.length === 0 ? alone.run(runs) : runEach(runs, snippets);
    },
    [Symbol.asyncDispose]: () => alone[Symbol.asyncDispose](),
  };
}

function withoutMark(ran: TerminalResult, at: number): TerminalResult {
  const asks = ran.asks.map((ask) => (ask > at ? ask - MARKS.snippet.length : ask));
  return { ...ran, printed: ran.printed.replace(MARKS.snippet, ""), asks };
}
