/** The runner for JavaScript and TypeScript: an isolate a program, a context a call. */
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import type { CallSpec, Reply, ReplyOf } from "../../sandbox/protocol.ts";
import { callDriver } from "./calls.ts";
import { jestDriver } from "./jest/driver.ts";
import { LoadedProgram } from "./program.ts";
import { serveRequests } from "./requests.ts";
import { functionsIn, syntaxErrorOf } from "./source.ts";
import { toJavaScript } from "./transpile.ts";
import { TerminalDriver } from "./terminal/program.ts";
import { READY_CONTEXTS, WarmIsolate } from "./warm-isolate.ts";

/** A busy judge makes only the contexts that each job needs: a run would leave most unused. */
const QUIET_MS = 100;

const [, formatsFile = ""] = process.argv.slice(2);
const programs = new Map<string, LoadedProgram | TerminalDriver>();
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

function loadAtTerminal(id: string, spec: CallSpec): Reply {
  try {
    programs.set(id, new TerminalDriver(spec, formatsFile));
    return { type: "loaded", functions: [] };
  } catch (error) {
    return { type: "rejected", error: syntaxErrorOf(error) };
  }
}

function load(id: string, spec: CallSpec, keptOutputChars: number): Reply {
  if (spec.driver?.name === "terminal") return loadAtTerminal(id, spec);
  const warmed = takeIsolate(spec.limits.memoryMb);
  try {
    const code = toJavaScript(spec);
    const driver = spec.unit
      ? jestDriver(spec, spec.unit, code, keptOutputChars)
      : callDriver(spec, code, keptOutputChars);
    programs.set(id, new LoadedProgram(warmed, spec, driver));
    return { type: "loaded", functions: functionsIn(code) };
  } catch (error) {
    warmed.dispose();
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
