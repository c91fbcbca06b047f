import type { ProgramError } from "#core/judging/grading.ts";
import { KEPT_OUTPUT_CHARS, readable } from "../sandbox/protocol.ts";
import type { TerminalResult } from "./terminal.ts";

/**
 * The result of a run with a snippet, which began when `at` characters had been printed. What the
 * program's own top level printed moves to the log.
 */
export function snippetPart(ran: TerminalResult, at: number, source: string): TerminalResult {
  return {
    ...ran,
    reachedSnippet: true,
    printed: ran.printed.slice(at),
    asks: ran.asks.map((ask) => Math.max(0, ask - at)),
    log: readable(ran.printed.slice(0, at) + ran.log, KEPT_OUTPUT_CHARS),
    error: ran.error && withinSource(ran.error, source.split(/\r\n?|\n/).length),
  };
}

/** Where the snippets share the learner's file, their frames come after its last line. */
function withinSource(error: ProgramError, lineCount: number): ProgramError {
  const lineIn = (row: string): number => Number(/\bline (\d+)/.exec(row)?.[1]);
  const rows = error.trace?.split("\n").filter((row) => lineIn(row) <= lineCount) ?? [];
  if (rows.length === 0) return { text: error.text };
  const trace = rows.join("\n");
  if ((error.line ?? 0) <= lineCount) return { ...error, trace };
  return { text: error.text, line: lineIn(trace), trace };
}
