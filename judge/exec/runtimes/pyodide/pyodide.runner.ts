/** The runner for Python without CPython: an isolate a program, its memory restored for each call. */
import type { CallSpec, Reply, ReplyOf } from "../../sandbox/protocol.ts";
import { serveRequests } from "../isolate/requests.ts";
import { call, compile, type Compiled } from "./calls.ts";
import { Interpreter, OPTIMIZER_MB, readParts } from "./interpreter.ts";

/** WebAssembly's memory never shrinks, so an interpreter that has used this much is replaced. */
const BLOATED_KB = 16 * 1024;

const [wasmFile = "", snapshotFolder = ""] = process.argv.slice(2);
const parts = readParts(wasmFile, snapshotFolder);
const programs = new Map<
  string,
  Compiled & Pick<CallSpec, "limits" | "traced"> & { keptOutputChars: number }
>();
/** There is one at a time. It has no owner until a program has been in it. */
let current: { interpreter: Interpreter; owner?: string } | undefined;

function interpreterFor(id?: string): Interpreter {
  if (current?.owner !== undefined && current.owner !== id) discard();
  current = { interpreter: current?.interpreter ?? new Interpreter(parts), owner: id };
  return current.interpreter;
}

function discard(): void {
  current?.interpreter.dispose();
  current = undefined;
}

async function load(id: string, spec: CallSpec, keptOutputChars: number): Promise<Reply> {
  const compiled = await compile(interpreterFor(id), spec);
  if ("error" in compiled || compiled.usedKb > BLOATED_KB) discard();
  if ("error" in compiled) return { type: "rejected", error: compiled.error };
  programs.set(id, { ...compiled, limits: spec.limits, traced: spec.traced, keptOutputChars });
  return { type: "loaded", functions: compiled.functions };
}

async function* run(id: string, inputs: string[]): AsyncGenerator<ReplyOf<"outcome">> {
  const program = programs.get(id);
  if (!program) throw new Error(`No program ${id} is loaded`);
  for (const input of inputs) {
    const { output, ...outcome } = await call(interpreterFor(id), program, input);
    const spent = outcome.ending.kind === "time" || outcome.ending.kind === "memory";
    yield { type: "outcome", ...outcome, output: output.slice(0, program.keptOutputChars), spent };
    if (spent) return;
    if (outcome.memoryKb > BLOATED_KB) discard();
  }
}

function release(id: string): void {
  programs.delete(id);
  if (current?.owner === id) discard();
}

void serveRequests({ warm: () => void interpreterFor(), load, run, release }, OPTIMIZER_MB);
