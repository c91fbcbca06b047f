import type { installGlobals } from "../../guest/globals.ts";
import type { createLibrary } from "../../guest/library.ts";
import type { Bytes, createBuffer } from "./buffer.ts";
import type { createFs } from "./fs.ts";
import type { Host, Service } from "./host.ts";
import type { createLoop } from "./loop.ts";
import type { createReading } from "./reading.ts";
import type { createStdio, Stdio } from "./stdio.ts";

interface Parts {
  installGlobals: typeof installGlobals;
  createBuffer: typeof createBuffer;
  createFs: typeof createFs;
  createLibrary: typeof createLibrary;
  createLoop: typeof createLoop;
  createReading: typeof createReading;
  createStdio: typeof createStdio;
}

export interface NodeInternals {
  stdio: Stdio;
  bytes: Bytes;
  builtIn: Map<string, unknown>;
}

type Module = (...values: unknown[]) => unknown;

/** Makes a context look like Node to a program that reads and writes. Returns a turn of its loop. */
export function createNode(
  callback: Host,
  commandJson: string,
  parts: Parts,
  installTerminal?: (internals: NodeInternals) => void,
): () => void {
  const [NativeError, toText] = [Error, String];
  // Whatever a program patches, nothing but strings leaves by this, and nothing else has it.
  const host: Host = (service, first = "", second = "") =>
    callback(service, toText(first), toText(second));
  const [entry = "", ...args] = JSON.parse(commandJson) as string[];
  const bytes = parts.createBuffer(host);
  const isAtTerminal = installTerminal !== undefined;
  const stdio = parts.createStdio(host, bytes, isAtTerminal);
  const loop = parts.createLoop(isAtTerminal);
  const reading = parts.createReading(stdio, bytes, loop);
  const fs = parts.createFs({ host, bytes, stdio, loop, reading });
  const sources: Record<string, Module | undefined> = {};
  const loaded = new Map<string, { exports: unknown }>();
  let exiting = false;

  function stop(service: Service, first: string, second?: string): never {
    stdio.flush();
    host(service, first, second);
    for (;;); // Until the isolate is disposed of: an exception could be caught.
  }

  function exit(code?: number): never {
    process.exitCode = code ?? process.exitCode;
    if (!exiting) {
      exiting = true;
      process.emit("exit", process.exitCode);
    }
    return stop("exit", toText(process.exitCode));
  }

  function fail(error: unknown): never {
    let [text, trace] = ["Error", ""];
    try {
      text = toText(error);
      if (error instanceof NativeError) trace = toText(error.stack);
    } catch {
      // What was thrown refuses to become text.
    }
    return stop("fail", text, trace);
  }

  function writable(fd: number): object {
    const write = (data: string | Uint8Array = "", ...rest: unknown[]): boolean => {
      stdio.write(fd, data);
      const done = rest.at(-1);
      if (typeof done === "function") loop.soon(done as () => void);
      return true;
    };
    return Object.assign(new reading.EventEmitter(), {
      fd,
      write,
      end: write,
      cork: Boolean,
      uncork: Boolean,
    });
  }

  const startedAt = Date.now();
  const hrtime = (): number[] => [Math.floor(Date.now() / 1000), (Date.now() % 1000) * 1e6];
  const process = Object.assign(new reading.EventEmitter(), {
    stdin: reading.stdin,
    openStdin: () => reading.stdin,
    stdout: writable(1),
    stderr: writable(2),
    argv: ["node", entry, ...args],
    env: { ONLINE_JUDGE: "true" },
    cwd: () => "/",
    platform: "linux",
    exitCode: 0,
    exit,
    nextTick: (task: Module, ...values: unknown[]) => loop.soon(() => task(...values)),
    uptime: () => (Date.now() - startedAt) / 1000,
    hrtime: Object.assign(hrtime, { bigint: () => BigInt(Date.now()) * 1_000_000n }),
  });
  const readline = { ...reading.readline, promises: reading.readline };
  const formats = parts.installGlobals((text, isError) => stdio.write(isError ? 2 : 1, text));
  const builtIn = new Map<string, unknown>([
    ["fs", fs],
    ["fs/promises", fs.promises],
    ["readline", readline],
    ["readline/promises", readline],
    ["process", process],
    ["events", reading.EventEmitter],
    ["buffer", { Buffer }],
    ["os", { EOL: "\n", platform: () => process.platform }],
    ...parts.createLibrary(formats),
  ]);

  function resolve(wanted: string, from: string): string | undefined {
    const steps = from.split("/").slice(0, -1);
    for (const step of wanted.split("/")) {
      if (step === "..") steps.pop();
      else if (step !== ".") steps.push(step);
    }
    const name = steps.join("/");
    const guesses = [name, `${name}.js`, `${name.replace(/\.js$/, "")}.ts`, `${name}/index.js`];
    return wanted.startsWith(".")
      ? guesses.find((guess) => Object.hasOwn(sources, guess))
      : undefined;
  }

  function load(name: string): unknown {
    const known = loaded.get(name);
    if (known) return known.exports;
    const module = { exports: {} };
    loaded.set(name, module);
    function require(wanted: string): unknown {
      const own = resolve(wanted, name);
      const found = own ? load(own) : builtIn.get(wanted.replace(/^node:/, ""));
      if (own || found) return found;
      const known = [...builtIn.keys()].join(", ");
      throw new Error(`Cannot load "${wanted}": the only modules here are ${known}`);
    }
    require.main = loaded.get(entry);
    sources[name]?.call(module.exports, module.exports, require, module, name, ".");
    return module.exports;
  }

  Object.assign(globalThis, { process, $modules: sources });
  installTerminal?.({ stdio, bytes, builtIn });
  loop.soon(() => load(entry));
  return () => {
    try {
      const awaited = reading.isAwaited();
      if (loop.runNext(awaited)) return;
      if (awaited) reading.pump();
      else exit();
    } catch (error) {
      fail(error);
    }
  };
}
