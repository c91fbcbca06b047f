/** The two things that guest.py can be asked. */
import type { ProgramError } from "#core/judging/grading.ts";
import { MAX_TRACE_BYTES } from "#core/tracing/limits.ts";
import type { Ending, CallSpec, Outcome } from "../../sandbox/protocol.ts";
import { Meter } from "../isolate/meter.ts";
import type { Served } from "./guest/machine.ts";
import { OPTIMIZER_MB, type Interpreter } from "./interpreter.ts";

const MB = 1024 * 1024;
const COMPILING = { memoryBytes: 256 * MB, printedBytes: 4 * MB, answerBytes: 8 * MB };
/** An error's text and trace must fit, however small the limit on answers. */
const ERROR_BYTES = 32 * 1024;
const STACK_OVERFLOW = "RangeError: Maximum call stack size exceeded";

export interface Compiled {
  /** Bytecode, and how to call it. */
  program: string;
  functions: string[];
  usedKb: number;
}

export async function compile(
  interpreter: Interpreter,
  spec: CallSpec,
): Promise<Compiled | { error: ProgramError }> {
  interpreter.reset();
  const request = `load ${JSON.stringify(spec)}`;
  const { answer, halt, usedBytes } = await interpreter.serve(request, COMPILING);
  if (halt) return { error: { text: halt.kind === "memory" ? "MemoryError" : textOf(halt) } };
  const reply = JSON.parse(decode(answer)) as Omit<Compiled, "usedKb"> | { error: ProgramError };
  return { ...reply, usedKb: usedBytes / 1024 };
}

/** After a `time` or `memory` ending the interpreter may be running still. */
export async function call(
  interpreter: Interpreter,
  { program, limits, traced }: Compiled & Pick<CallSpec, "limits" | "traced">,
  input: string,
): Promise<Outcome> {
  interpreter.reset();
  const breach = Promise.withResolvers<Ending>();
  // The isolate holds the heap to the limit itself. Resident memory is only a last resort.
  const meter = new Meter(limits, process.memoryUsage.rss() + OPTIMIZER_MB * MB, breach.resolve);
  const trace = traced ? new SharedArrayBuffer(MAX_TRACE_BYTES) : undefined;
  const serving = interpreter.serve(`call ${program} ${input}`, {
    memoryBytes: limits.memoryMb * MB,
    printedBytes: limits.outputKb * 1024,
    answerBytes: limits.outputKb * 1024 + ERROR_BYTES,
    trace,
  });
  const result = await Promise.race([serving, breach.promise]);
  const use = { ...meter.stop(), trace: trace && writtenIn(Buffer.from(trace)) };
  if ("kind" in result) return { ...use, ending: result, output: "" };
  const memoryKb = Math.round(result.usedBytes / 1024);
  return { ...use, memoryKb, ending: endingOf(result), output: decode(result.printed) };
}

function writtenIn(bytes: Buffer): string {
  const end: number = bytes.indexOf(0);
  return bytes.toString("ascii", 0, end < 0 ? undefined : end);
}

function endingOf({ answer, halt }: Served): Ending {
  if (halt?.kind) return { kind: halt.kind };
  if (halt) return { kind: "threw", error: { text: textOf(halt) } };
  const text = decode(answer);
  const [kind, ...fields] = text.split("\0");
  if (kind === "returned") return { kind, json: fields.join("") };
  // The program can write here too. Whether this is a true Ending is checked by the judge.
  try {
    return { kind: "exited", ...(JSON.parse(text) as Partial<Ending>) } as Ending;
  } catch {
    return { kind: "exited" };
  }
}

function textOf({ text }: { text: string }): string {
  return text === STACK_OVERFLOW ? "RecursionError: maximum recursion depth exceeded" : text;
}

function decode(bytes: Uint8Array): string {
  return new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
}
