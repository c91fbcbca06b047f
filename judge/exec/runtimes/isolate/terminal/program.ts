import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import ivm from "isolated-vm";
import type { TerminalRun } from "../../../processes/terminal.ts";
import type { Exit } from "../../../processes/warm-terminal.ts";
import type { CallSpec, Ending, Outcome } from "../../../sandbox/protocol.ts";
import { MARKS } from "../../../sandbox/terminal-marks.ts";
import { INTERRUPT_MS, type Attach, type Program } from "../program.ts";
import { INSPECT_FILE } from "../runner-files.ts";
import { syntaxErrorOf } from "../source.ts";
import { brokenModuleCode, moduleCodeOf, SCRIPT_FILE, toJavaScript } from "../transpile.ts";
import { compileModule, moduleSource } from "../stdio/modules.ts";
import { runInIsolate, type Stop } from "../stdio/run.ts";
import { installTerminal, type TerminalSettings } from "./guest/install.ts";
import { Terminal } from "./terminal.ts";

const FILE = "solution.js";
/** A snippet sees the learner's declarations, and their code is not the main module. */
const OPEN_SCOPE = ";$snippet(($code) => eval($code));";
const IMPORTER = {
  name: "snippet",
  source: `$modules.snippet = (_, load) => load("./${FILE}"); 0`,
};
const SNIPPET_FRAME = /^\s+at (?:.+ \()?snippet:(\d+):/m;

let formats: string | undefined;

/** A whole program at a terminal: an isolate for each run, as only disposing of one ends it. */
export class ProgramAtTerminal implements Program {
  private readonly spec: CallSpec;
  private readonly program: { alone: string; open: string };
  private readonly given: [name: string, source: string][];
  private readonly attach?: Attach;
  private ended: Promise<unknown> = Promise.resolve();

  /** Throws the syntax error, if the source has one. */
  constructor(spec: CallSpec, code: string, attach?: Attach) {
    using cleanUp = new DisposableStack();
    const isolate = cleanUp.adopt(new ivm.Isolate(), (used) => used.dispose());
    const own = { name: FILE, filename: "solution", code };
    this.attach = attach;
    this.spec = spec;
    this.program = {
      alone: moduleSource(isolate, own),
      open: moduleSource(isolate, own, OPEN_SCOPE),
    };
    this.given = Object.entries(spec.givenFiles ?? {})
      .filter(([name]) => SCRIPT_FILE.test(name))
      .map(([name, source]) => [name, givenModule(isolate, name, source)]);
  }

  calibrate(): void {
    // Each run measures from its own start.
  }

  async call(
    input: string,
    _callsLeft: number,
    timeMs = this.spec.limits.timeMs,
  ): Promise<Outcome> {
    const run = JSON.parse(input) as TerminalRun;
    const terminal = new Terminal(this.spec, run);
    const settings: TerminalSettings = { seed: run.seed, marks: MARKS };
    try {
      if (run.code !== undefined)
        settings.snippet = toJavaScript({ language: this.spec.language, source: run.code });
    } catch (error) {
      const { text, line: snippetLine } = syntaxErrorOf(error);
      const ending = returned({ code: 1, error: { text }, snippetLine });
      return { ending, output: MARKS.snippet, cpuMs: 0, memoryKb: 0 };
    }
    const { stop, used, ended } = await runInIsolate(terminal, {
      limits: { ...this.spec.limits, timeMs },
      command: [run.code === undefined ? FILE : IMPORTER.name],
      terminalSource: `(parts) => (${String(installTerminal)})(${JSON.stringify(settings)}, parts)`,
      attach: this.attach,
      compile: (isolate) => this.compile(isolate, settings.snippet !== undefined),
    });
    this.ended = ended;
    const ending = terminal.isStopped ? { kind: "exited" as const } : endingOf(stop);
    return { ending, output: terminal.output, ...used };
  }

  /** Whether a call that ran out of time has stopped. */
  async interrupt(): Promise<boolean> {
    return (await Promise.race([this.ended.then(() => true), sleep(INTERRUPT_MS)])) === true;
  }

  dispose(): void {
    // No isolate outlasts its run.
  }

  private compile(isolate: ivm.Isolate, isOpen: boolean): ivm.Script[] {
    formats ??= `globalThis.$formats = (exports = {}, module = {}, URL = class {}) => {
      globalThis.Atomics = {}; // It looks inside, and the real one has been taken away.
      ${readFileSync(INSPECT_FILE, "utf8")}
      return module.exports }; 0`;
    return [
      isolate.compileScriptSync(formats, { filename: "harness" }),
      isolate.compileScriptSync(IMPORTER.source, { filename: "harness" }),
      ...this.given.map(([name, source]) => compileModule(isolate, source, name)),
      compileModule(isolate, isOpen ? this.program.open : this.program.alone, "solution"),
    ];
  }
}

function givenModule(isolate: ivm.Isolate, name: string, source: string): string {
  const wrapped = (code: string): string => moduleSource(isolate, { name, filename: name, code });
  try {
    return wrapped(moduleCodeOf(name, source));
  } catch (error) {
    return wrapped(brokenModuleCode(name, error));
  }
}

function endingOf({ ending, error, stack = "" }: Stop): Ending {
  if (ending.kind !== "exited") return ending;
  const line = SNIPPET_FRAME.exec(stack)?.[1];
  return returned({ code: ending.code, error, snippetLine: Number(line) || undefined });
}

function returned(exit: Exit): Ending {
  return { kind: "returned", json: JSON.stringify(exit) };
}
