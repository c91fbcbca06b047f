/** Runs a program under a probe. It is a bundle of its own, which a runner loads on first use. */
import { readFileSync } from "node:fs";
import ivm from "isolated-vm";
import { transform } from "sucrase";
import { MAX_TRACE_BYTES } from "#core/tracing/limits.ts";
import type { Hotspot } from "../../../sandbox/hotspot.ts";
import type { CallSpec, Outcome } from "../../../sandbox/protocol.ts";
import { CUT, STEP_END } from "../../../sandbox/trace-text.ts";
import { builtInsHere } from "./built-ins.ts";
import { withOwnColumns } from "./columns.ts";
import { instrument } from "./instrument.ts";
import { HEADER, HEADER_BYTES, PHASE, type Install, type Layout } from "./probe.ts";

const POLL_MS = 2;
/** Of the time limit: the watch begins after this much, and lasts as long again. */
const WATCHED_SHARE = 0.3;

/** One for all calls, which come in turn: V8 is in no hurry to free such memory. */
const memory = new SharedArrayBuffer(HEADER_BYTES + MAX_TRACE_BYTES);
const header = new Int32Array(memory, 0, HEADER_BYTES / 4);
const bytes = Buffer.from(memory, HEADER_BYTES);

let guest: { source: string; cachedData?: ivm.ExternalCopy<ArrayBuffer> } | undefined;

export class Probing {
  /** JavaScript, which may still import and export. */
  readonly source: string;
  private readonly spec: CallSpec;
  private readonly guestFile: string;
  private readonly name: string;
  private readonly layout: Layout;
  private isolate?: ivm.Isolate;

  /** Throws where the source can't be parsed. */
  constructor(spec: CallSpec, guestFile: string) {
    const text = spec.source.replace(/^#!/, "//");
    const code =
      spec.language === "typescript"
        ? transform(text, { transforms: ["typescript"], disableESTransforms: true }).code
        : text;
    let name = "$probe";
    while (code.includes(name)) name += "_";
    const instrumented = instrument(code, name);
    this.source = instrumented.code;
    this.layout = instrumented.layout;
    this.name = name;
    this.spec = spec;
    this.guestFile = guestFile;
  }

  /** Gives a context its probe, which lives in a second one. */
  readonly attach = (isolate: ivm.Isolate, context: ivm.Context): void => {
    guest ??= prepareGuest(this.guestFile);
    const traced = !this.spec.profiled;
    this.isolate = isolate;
    const install = isolate
      .compileScriptSync(guest.source, { filename: "harness", cachedData: guest.cachedData })
      .runSync(isolate.createContextSync(), { reference: true }) as ivm.Reference<Install>;
    const builtIns = context.evalSync(
      `"use strict"; let ${this.name}; (${String(builtInsHere)})((probe) => { ${this.name} = probe })`,
      { reference: true, filename: "harness" },
    );
    const shared = new ivm.ExternalCopy(memory).copyInto({ release: true });
    install.applySync(undefined, [
      traced,
      JSON.stringify(this.layout),
      shared,
      builtIns.derefInto(),
    ]);
  };

  /** Adds what the probe wrote to a call's outcome. `hasStopped` if the probe ended the isolate. */
  async watch(call: () => Promise<Outcome>): Promise<{ outcome: Outcome; hasStopped: boolean }> {
    const { profiled, limits } = this.spec;
    const start = process.cpuUsage();
    header.fill(0);
    const timer = setInterval(() => {
      const { isolate } = this;
      const { user, system } = process.cpuUsage(start);
      const share = (user + system) / 1000 / limits.timeMs;
      const phase = Math.min(Math.floor(share / WATCHED_SHARE), PHASE.over);
      if (profiled) Atomics.store(header, HEADER.phase, phase);
      if (header[HEADER.isStopped] && isolate && !isolate.isDisposed) isolate.dispose();
    }, POLL_MS);
    const outcome = await call().finally(() => clearInterval(timer));
    const hasStopped = header[HEADER.isStopped] === 1 && this.isolate?.isDisposed === true;
    const ending = hasStopped
      ? ({ kind: "exited" } as const)
      : withOwnColumns(outcome.ending, this.spec, this.source);
    const written = bytes.toString("latin1", 0, header[HEADER.length]);
    const trace = profiled ? hotspotIn(written, outcome) : stepsIn(written);
    // The next program must find nothing of this one.
    bytes.fill(0, 0, written.length);
    return { outcome: { ...outcome, ending, trace }, hasStopped };
  }
}

function stepsIn(written: string): string {
  // What was printed after the last step.
  const isOpen = written !== "" && !written.endsWith(STEP_END);
  const closing = isOpen ? `","line":${header[HEADER.line] || 1}}${STEP_END}` : "";
  return written + closing + (header[HEADER.isStopped] ? CUT : "");
}

/** A program that is stuck in a built-in, such as a regular expression, takes no more steps. */
function hotspotIn(written: string, { ending }: Outcome): string {
  const line = header[HEADER.line];
  const stuck = ending.kind === "time" && line && ({ kind: "line", line } satisfies Hotspot);
  return written || (stuck ? JSON.stringify(stuck) : "");
}

/** In an isolate of its own, as V8's cache then serves every program. */
function prepareGuest(file: string): NonNullable<typeof guest> {
  const source = readFileSync(file, "utf8");
  const isolate = new ivm.Isolate();
  const script = isolate.compileScriptSync(source, {
    filename: "harness",
    produceCachedData: true,
  });
  isolate.dispose();
  return { source, cachedData: (script as ivm.CachedDataResult).cachedData };
}
