import { readFileSync } from "node:fs";
import path from "node:path";
import ivm from "isolated-vm";
import { createFolder } from "./guest/folder.ts";
import {
  createMachine,
  type Allowance,
  type Machine,
  type Parts,
  type Served,
} from "./guest/machine.ts";
import { createSystem } from "./guest/system.ts";

const MACHINE = `"use strict"; return (${String(createMachine)})($0, ${String(createSystem)}, ${String(createFolder)})`;
/** For the snapshot's copy and the streams. Python's own memory is not counted in it. */
const ISOLATE_MB = 256;
/** What V8 takes, at some moment of its choosing, to optimize Python's main loop. It keeps it. */
export const OPTIMIZER_MB = 192;

/** Read once for each runner. Its isolates share the compiled code, and nothing else. */
export function readParts(wasmFile: string, snapshotFolder: string): ivm.ExternalCopy<Parts> {
  const read = (name: string): Buffer<ArrayBuffer> => readFileSync(path.join(snapshotFolder, name));
  return new ivm.ExternalCopy({
    python: new WebAssembly.Module(readFileSync(wasmFile)),
    trampoline: new WebAssembly.Module(read("trampoline.wasm")),
    snapshot: new Uint8Array(read("memory.bin")).buffer,
  });
}

/** Python in an isolate of its own, which is given copies only. */
export class Interpreter {
  private readonly isolate = new ivm.Isolate({ memoryLimit: ISOLATE_MB });
  private readonly resetting: ivm.Reference<Machine["reset"]>;
  private readonly serving: ivm.Reference<Machine["serve"]>;

  constructor(parts: ivm.ExternalCopy<Parts>) {
    const machine = this.isolate.createContextSync().evalClosureSync(MACHINE, [parts.copyInto()], {
      result: { reference: true },
    }) as ivm.Reference<Machine>;
    this.resetting = machine.getSync("reset", { reference: true });
    this.serving = machine.getSync("serve", { reference: true });
  }

  /** Must come before each `serve`. It stands apart so that no test is charged for it. */
  reset(): void {
    this.resetting.applySync();
  }

  /** Runs on a thread with the big stack, and leaves this one free to measure. */
  serve(request: string, allowance: Allowance): Promise<Served> {
    return this.serving.apply(undefined, [new TextEncoder().encode(request), allowance], {
      arguments: { copy: true },
      result: { copy: true },
    });
  }

  dispose(): void {
    if (!this.isolate.isDisposed) this.isolate.dispose();
  }
}
