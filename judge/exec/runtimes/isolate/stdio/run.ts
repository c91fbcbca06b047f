import ivm from "isolated-vm";
import type { ProgramError } from "#core/judging/grading.ts";
import type { Limits } from "#core/problems/manifest.ts";
import type { Execute, Executed } from "../../../sandbox/box-protocol.ts";
import { installGlobals } from "../guest/globals.ts";
import { createLibrary } from "../guest/library.ts";
import { Meter } from "../meter.ts";
import { BLOATED_KB, OUT_OF_MEMORY, type Attach } from "../program.ts";
import { placeError, syntaxErrorOf } from "../source.ts";
import { createBuffer } from "./guest/buffer.ts";
import { createFs } from "./guest/fs.ts";
import type { Host } from "./guest/host.ts";
import { createLoop } from "./guest/loop.ts";
import { createNode } from "./guest/node.ts";
import { createReading } from "./guest/reading.ts";
import { createStdio } from "./guest/stdio.ts";
import type { Modules } from "./modules.ts";
import { Streams } from "./streams.ts";

const PARTS = {
  installGlobals,
  createBuffer,
  createFs,
  createLibrary,
  createLoop,
  createReading,
  createStdio,
};
const PART_SOURCES = Object.entries(PARTS)
  .map(([name, part]) => `${name}: ${String(part)}`)
  .join(",\n");
const MAX_READ_BYTES = 1024 * 1024;

export interface Stop {
  ending: Executed["ending"];
  error?: ProgramError;
  stack?: string;
}

/** All that a run can read and write. */
export interface RunIo extends Pick<Streams, "read" | "write" | "readFile" | "writeFile"> {
  readonly isOverLimit: boolean;
  /** It has ended the run. */
  readonly isStopped?: boolean;
}

interface Setting {
  limits: Limits;
  command: string[];
  /** Throws syntax errors. */
  compile(isolate: ivm.Isolate): ivm.Script[];
  checksOnly?: boolean;
  /** The source of a function that adds to the context. With one, a person is at the terminal. */
  terminalSource?: string;
  attach?: Attach;
}

/** With no standard input, it only checks the syntax. */
export async function execute(
  modules: Modules,
  inFolder: string,
  request: Execute,
): Promise<Executed> {
  const streams = new Streams(inFolder, request);
  const { stop, used } = await runInIsolate(streams, {
    ...request,
    compile: (isolate) => modules.compile(isolate, request.command[0] ?? ""),
    checksOnly: request.stdin === undefined,
  });
  const { ending, error } = stop;
  const endedAt = Number(process.hrtime.bigint()) / 1e6;
  // After a breach the isolate may be running still: the process must end.
  const spent = ending.kind !== "exited" || used.memoryKb > BLOATED_KB;
  const logEnd = error ? JSON.stringify(error) : "";
  return { type: "executed", ending, ...used, endedAt, logEnd, spent, ...streams.close() };
}

/** The one place where a whole program runs. `ended` settles once its isolate has really stopped. */
export async function runInIsolate(
  io: RunIo,
  setting: Setting,
): Promise<{ stop: Stop; used: ReturnType<Meter["stop"]>; ended: Promise<void> }> {
  const { limits, command, terminalSource = "undefined" } = setting;
  const { promise, resolve } = Promise.withResolvers<Stop>();
  let stopped = false;
  const stop = (how: Stop): void => {
    stopped = true;
    resolve(how);
  };
  const baseBytes = process.memoryUsage.rss();
  const isolate = new ivm.Isolate({
    memoryLimit: limits.memoryMb,
    onCatastrophicError: () => stop({ ending: { kind: "memory" } }),
  });

  async function perform(): Promise<Stop> {
    let scripts;
    try {
      scripts = setting.compile(isolate);
    } catch (error) {
      return { ending: { kind: "exited", code: 1 }, error: syntaxErrorOf(error) };
    }
    if (setting.checksOnly) return { ending: { kind: "exited", code: 0 } };
    const context = isolate.createContextSync();
    setting.attach?.(isolate, context);
    const host = new ivm.Callback(hostFor(io, stop, () => stopped));
    const guest = `"use strict"; return (${String(createNode)})($0, $1, {${PART_SOURCES}}, ${terminalSource})`;
    const turn = context.evalClosureSync(guest, [host, JSON.stringify(command)], {
      result: { reference: true },
    }) as ivm.Reference<() => void>;
    for (const script of scripts) script.runIgnored(context);
    // Only async calls run on a thread with the big stack. Microtasks drain between them.
    while (!stopped) await turn.apply();
    return promise;
  }

  const meter = new Meter(limits, baseBytes, (ending) => stop({ ending }));
  const ended = perform().then(stop, (error: unknown) => {
    // What is thrown out of a turn is a rejection that nothing handled.
    const stack = error instanceof Error ? error.stack : "";
    stop(isolate.isDisposed ? { ending: { kind: "memory" } } : failure(String(error), stack ?? ""));
  });
  const outcome = { stop: await promise, used: meter.stop(), ended };
  if (!isolate.isDisposed) isolate.dispose();
  return outcome;
}

function failure(text: string, stack: string): Stop {
  if (OUT_OF_MEMORY.test(text)) return { ending: { kind: "memory" } };
  const error = placeError(text.slice(0, 1000), stack);
  return { ending: { kind: "exited", code: 1 }, error, stack };
}

/**
 * The program's one way out of its isolate. Only strings cross it. A function gets no such callback,
 * but a whole program needs one even when it isn't interactive: `process.exit` must stop it where no
 * `catch` can intervene, and streams held in the isolate would count against its memory.
 */
function hostFor(streams: RunIo, stop: (how: Stop) => void, isStopped: () => boolean): Host {
  const bytesOf = (marked: string): Buffer =>
    Buffer.from(marked.slice(1), marked.startsWith("b") ? "latin1" : "utf8");
  const services: Record<Parameters<Host>[0], (first: string, second: string) => unknown> = {
    read: (bytes) => streams.read(Math.min(Math.max(Number(bytes) | 0, 1), MAX_READ_BYTES)),
    write: (fd, data) => streams.write(Number(fd), bytesOf(data)),
    readFile: (file) => streams.readFile(file),
    writeFile: (file, data) => (streams.writeFile(file, bytesOf(data), false) ? "" : undefined),
    appendFile: (file, data) => (streams.writeFile(file, bytesOf(data), true) ? "" : undefined),
    decode: (bytes) => Buffer.from(bytes, "latin1").toString(),
    encode: (text) => Buffer.from(text).toString("latin1"),
    exit: (code) => stop({ ending: { kind: "exited", code: Number(code) & 255 } }),
    fail: (text, stack) => stop(failure(text, stack)),
  };
  return (service, first = "", second = "") => {
    if (isStopped()) return undefined;
    try {
      const result = services[service](first, second);
      return typeof result === "string" ? result : undefined;
    } finally {
      if (streams.isOverLimit) stop({ ending: { kind: "output" } });
      if (streams.isStopped) stop({ ending: { kind: "exited", code: 0 } });
    }
  };
}
