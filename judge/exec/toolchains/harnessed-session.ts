import type { Signature } from "#core/problems/signature.ts";
import type { BoxedProgram } from "../processes/executable.ts";
import { workingFolderOf, type RunResult } from "../processes/execution.ts";
import type { CallSpec, Ending, Outcome } from "../sandbox/protocol.ts";
import type { Callable } from "../sandbox/session.ts";
import { HarnessFailure } from "./build-failure.ts";
import { bareName, withoutCommentsAndStrings } from "./c-like-source.ts";
import type { Harness, Layout } from "./toolchain.ts";
import { binaryWire } from "./wire.ts";

const NOT_FUNCTIONS = ["main", "if", "for", "while", "switch", "catch"];
const UNRUN = { output: "", cpuMs: 0, memoryKb: 0 };

/** Why a source that may be right in itself doesn't compile with its harness. */
type Unfit = "missing" | "misfit";

type Compile = (layout: Layout) => Promise<BoxedProgram>;

/** A solution compiled with its harness: a process for each call. */
export class HarnessedSession implements Callable {
  readonly functions: string[];
  private readonly spec: CallSpec;
  private readonly signature: Signature;
  private readonly harness: Harness;
  private readonly compile: Compile;
  private program?: Promise<BoxedProgram | Unfit>;

  constructor(spec: CallSpec, harness: Harness, compile: Compile) {
    const { functionName: name, signature, source } = spec;
    this.spec = spec;
    this.signature = { ...(signature as Signature), name };
    this.harness = harness;
    this.compile = compile;
    const found = [...withoutCommentsAndStrings(source).matchAll(harness.definition)];
    const names = new Set(found.map((match) => match[1] ?? ""));
    this.functions = [...names].filter((each) => !NOT_FUNCTIONS.includes(each)).slice(0, 8);
  }

  async *run(inputs: string[]): AsyncGenerator<Outcome> {
    const { spec } = this;
    const { wire = binaryWire } = this.harness;
    const program = await (this.program ??= this.build());
    for (const input of inputs) {
      if (typeof program === "string") {
        yield { ...UNRUN, ending: { kind: program } };
        continue;
      }
      const given = wire.encode(input, spec);
      const { answer, ...result } = await program.call(given, spec.limits, workingFolderOf(spec));
      const ending = this.endingOf(result, () => wire.decode(answer));
      yield { ending, output: result.log, cpuMs: result.cpuMs, memoryKb: result.memoryKb };
    }
  }

  [Symbol.dispose](): void {
    // What can't be cleared away now goes when the judge stops.
    this.program
      ?.then((program) =>
        typeof program === "string" ? undefined : program[Symbol.asyncDispose](),
      )
      .catch(() => undefined);
  }

  private async build(): Promise<BoxedProgram | Unfit> {
    const { harness, signature } = this;
    const { source } = this.spec;
    try {
      return await this.compile({ ...harness.wrap(source, signature), isWrapped: true });
    } catch (error) {
      if (!(error instanceof HarnessFailure)) throw error;
      await this.checkAlone();
      const unfit = error.hasOwnError ? undefined : this.unfitnessIn(error);
      if (unfit) return unfit;
      throw error;
    }
  }

  /** Throws Uncompilable for a slip that the compiler noticed only once it was in the harness. */
  private async checkAlone(): Promise<void> {
    const layout = this.harness.alone?.(this.spec.source, this.signature);
    if (!layout) return;
    try {
      await (await this.compile({ ...layout, isWrapped: true }))[Symbol.asyncDispose]();
    } catch (error) {
      if (!(error instanceof HarnessFailure) || error.hasOwnError) throw error;
    }
  }

  private unfitnessIn({ log, error }: HarnessFailure): Unfit | undefined {
    const { harness, signature } = this;
    const code = withoutCommentsAndStrings(this.spec.source);
    const isClass = signature.class !== undefined;
    const names = isClass ? [signature.name, "Solution"] : [signature.name];
    const words = new Set(code.match(/\w+/g)?.map(bareName));
    if (!names.some((name) => words.has(bareName(name)))) return "missing";
    // A class that lacks a method is shown all that it should declare.
    if (harness.absence?.test(log)) return isClass ? "misfit" : "missing";
    return !error || harness.misfit?.test(log) ? "misfit" : undefined;
  }

  private endingOf({ ending, error }: RunResult, decode: () => Ending | undefined): Ending {
    if (error) return { kind: "threw", error };
    if (ending.kind !== "exited") return ending;
    const answer = ending.code === 0 ? decode() : undefined;
    const tooLong =
      answer?.kind === "returned" && answer.json.length > this.spec.limits.outputKb * 1024;
    return tooLong ? { kind: "output" } : (answer ?? { kind: "exited" });
  }
}
