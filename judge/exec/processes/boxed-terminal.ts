import type { BoxedProgram } from "./executable.ts";
import { workingFolderOf, type Run } from "./execution.ts";
import type { TerminalProgram, TerminalResult, TerminalRun, TerminalSpec } from "./terminal.ts";

/** A compiled program at a terminal: a process for each run. */
export class BoxedTerminal implements TerminalProgram {
  private readonly setting: Omit<Run, "input">;
  private readonly compile: () => Promise<BoxedProgram>;
  private compiled?: Promise<BoxedProgram>;

  constructor(spec: TerminalSpec, compile: () => Promise<BoxedProgram>) {
    this.setting = { ...workingFolderOf(spec), limits: spec.limits };
    this.compile = compile;
  }

  async *run(runs: TerminalRun[]): AsyncIterable<TerminalResult> {
    const program = await (this.compiled ??= this.compile());
    for (const run of runs) {
      const { answer, asks, ...result } = await program.typeInto(run, this.setting);
      yield { ...result, ...decoded(answer, asks) };
    }
  }

  async [Symbol.asyncDispose](): Promise<void> {
    const program = await this.compiled?.catch(() => undefined);
    await program?.[Symbol.asyncDispose]();
  }
}

/** The warden counts bytes, and a transcript characters. */
function decoded(output: Buffer, byteCounts: number[]): Pick<TerminalResult, "printed" | "asks"> {
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  let [printed, start] = ["", 0];
  const asks = byteCounts.map((end) => {
    printed += decoder.decode(output.subarray(start, end), { stream: true });
    start = end;
    return printed.length;
  });
  return { printed: printed + decoder.decode(output.subarray(start)), asks };
}
