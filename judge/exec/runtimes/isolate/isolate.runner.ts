/** The runner for JavaScript and TypeScript: an isolate a program, a context a call. */
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import type { CallSpec, Reply, ReplyOf } from "../../sandbox/protocol.ts";
import { callDriver } from "./calls.ts";
import { jestDriver } from "./jest/driver.ts";
import { LoadedProgram, type Attach, type Program } from "./program.ts";
import { serveRequests } from "./requests.ts";
import { functionsIn, syntaxErrorOf } from "./source.ts";
import { toJavaScript } from "./transpile.ts";
import { ProgramAtTerminal } from "./terminal/program.ts";
import { probed, probingFor } from "./tracing/probed-program.ts";
import { READY_CONTEXTS, WarmIsolate } from "./warm-isolate.ts";

/** A busy judge makes only the contexts that each job needs: a run would leave most unused. */
const QUIET_MS = 100;

const programs = new Map<string, Program>();
let spare: WarmIsolate | undefined;
let usualMemoryMb = 256;

/** A context at a time, so that a program that arrives meanwhile doesn't wait. */
async function warm(): Promise<void> {
  const warmed = (spare ??= new WarmIsolate(usualMemoryMb));
  await sleep(QUIET_MS);
  while (warmed === spare && warmed.readyContexts < READY_CONTEXTS) {
    warmed.addContext();
    await nextTurn();
  }
}

function takeIsolate(memoryMb: number): WarmIsolate {
  if (spare?.memoryMb !== memoryMb) spare?.dispose();
  const warmed = spare?.memoryMb === memoryMb ? spare : new WarmIsolate(memoryMb);
  spare = undefined;
  usualMemoryMb = memoryMb;
  return warmed;
}

function open(spec: CallSpec, code: string, keptOutputChars: number, attach?: Attach): Program {
  if (spec.driver === "terminal") return new ProgramAtTerminal(spec, code, attach);
  const { memoryMb } = spec.limits;
  // The spare is for judging, whose limits are others.
  const warmed = attach ? new WarmIsolate(memoryMb) : takeIsolate(memoryMb);
  try {
    const driver = spec.unit
      ? jestDriver(spec, spec.unit, code, keptOutputChars)
      : callDriver(spec, code, keptOutputChars);
    return new LoadedProgram(warmed, spec, driver, attach);
  } catch (error) {
    warmed.dispose();
    throw error;
  }
}

function load(id: string, spec: CallSpec, keptOutputChars: number): Reply {
  const probing = probingFor(spec);
  try {
    const own = toJavaScript(spec);
    const code = probing ? toJavaScript({ language: "javascript", source: probing.source }) : own;
    const program = open(spec, code, keptOutputChars, probing?.attach);
    programs.set(id, probing ? probed(program, probing) : program);
    return { type: "loaded", functions: spec.driver ? [] : functionsIn(own) };
  } catch (error) {
    return { type: "rejected", error: syntaxErrorOf(error) };
  }
}

async function* run(
  id: string,
  inputs: string[],
  sliceMs?: number,
): AsyncGenerator<ReplyOf<"outcome">> {
  const program = programs.get(id);
  if (!program) throw new Error(`No program ${id} is loaded`);
  program.calibrate();
  for (const [done, input] of inputs.entries()) {
    const outcome = await program.call(input, inputs.length - done, sliceMs);
    if (sliceMs !== undefined && outcome.ending.kind === "time") {
      yield { type: "outcome", ...outcome, spent: !(await program.interrupt()) };
      return;
    }
    const spent = outcome.ending.kind === "time" || outcome.ending.kind === "memory";
    yield { type: "outcome", ...outcome, spent };
    if (spent) return;
  }
}

function release(id: string): void {
  programs.get(id)?.dispose();
  programs.delete(id);
}

void serveRequests({ warm: () => void warm(), load, run, release });
