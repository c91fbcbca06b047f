/** Running a program as if a person sat at its terminal, and typed each line when asked. */
import type { Program } from "#core/judging/program.ts";
import type { Limits } from "#core/problems/manifest.ts";
import type { Surroundings } from "#core/problems/surroundings.ts";
import type { RunResult } from "./execution.ts";

export interface TerminalSpec extends Program, Surroundings {
  /** For each run. */
  limits: Limits;
}

export interface TerminalRun {
  /** All that the person types. */
  stdin: string;
  /** A snippet: run after the program's top level and in its scope, or in place of its `main`. */
  code?: string;
  /** Only for a program that is a process. */
  args?: string[];
  /** Asking for more than `stdin` stops the run. Otherwise the program gets the end of its input. */
  stopsForInput?: boolean;
  /** For its random numbers, so that running it again with one more line repeats the rest. */
  seed?: number;
}

export interface TerminalResult extends RunResult {
  /** Its standard output. */
  printed: string;
  /** For each time that it asked for input, met or not, how much of `printed` stood by then. */
  asks: number[];
  /** It was stopped by `stopsForInput`. Its ending is then an exit with 0. */
  awaitsInput: boolean;
  /** The run's `code` began. `printed` is then only what came after that. */
  reachedSnippet?: true;
  /** The line of that `code` which `error` came by, where the language tells. */
  snippetLine?: number;
}

/** Each run starts fresh. Running throws Uncompilable. */
export interface TerminalProgram extends AsyncDisposable {
  run(runs: TerminalRun[]): AsyncIterable<TerminalResult>;
}
