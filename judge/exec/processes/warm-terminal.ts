import { z } from "zod";
import { linesIn } from "#core/judging/transcript.ts";
import {
  errorSchema,
  KEPT_OUTPUT_CHARS,
  parseUntrusted,
  readable,
  type CallSpec,
  type Ending,
  type Outcome,
} from "../sandbox/protocol.ts";
import type { Callable } from "../sandbox/session.ts";
import { unmarked } from "../sandbox/terminal-marks.ts";
import { snippetPart } from "./snippet-part.ts";
import type { TerminalProgram, TerminalResult, TerminalRun, TerminalSpec } from "./terminal.ts";

/** What a terminal's driver returns. */
const exitSchema = z.object({
  code: z.int(),
  error: errorSchema.optional(),
  snippetLine: z.int().positive().optional().catch(undefined),
});
export type Exit = z.input<typeof exitSchema>;

/** Terminal runs as calls of a warm runtime, whose driver stands in for the function. */
export function warmTerminal(
  spec: TerminalSpec,
  open: (spec: CallSpec) => Callable,
): TerminalProgram {
  const session = open({
    ...spec,
    functionName: "",
    parameters: [],
    driver: "terminal",
    keepsOutput: true,
  });
  return {
    async *run(runs) {
      let done = 0;
      for await (const outcome of session.run(runs.map((run) => JSON.stringify(run)))) {
        yield resultOf(outcome, runs[done++] as TerminalRun, spec.source);
      }
    },
    [Symbol.asyncDispose]: () => Promise.try(() => session[Symbol.dispose]()),
  };
}

function resultOf(
  { ending, output, ...used }: Outcome,
  run: TerminalRun,
  source: string,
): TerminalResult {
  const { log, snippetAt, ...shown } = unmarked(output);
  const ranOut = ending.kind === "exited" && shown.asks.length > linesIn(run.stdin).length;
  const ran = {
    ...used,
    ...shown,
    ...endOf(ending),
    log: readable(log, KEPT_OUTPUT_CHARS),
    awaitsInput: ranOut && run.stopsForInput === true,
  };
  return run.code === undefined || snippetAt === undefined
    ? ran
    : snippetPart(ran, snippetAt, source);
}

function endOf(ending: Ending): Pick<TerminalResult, "ending" | "error" | "snippetLine"> {
  switch (ending.kind) {
    case "returned": {
      const { code, ...rest } = parseUntrusted(exitSchema, ending.json) ?? { code: 1 };
      return { ending: { kind: "exited", code }, ...rest };
    }
    case "threw":
      return { ending: { kind: "exited", code: 1 }, error: ending.error };
    case "crashed":
      return { ending };
    case "time":
    case "wall":
    case "memory":
    case "output":
    case "threads":
      return { ending: { kind: ending.kind } };
    default:
      return { ending: { kind: "exited", code: 0 } };
  }
}
