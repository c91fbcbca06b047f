import type { createFolder } from "./folder.ts";
import type { createSystem, Exchange, Halt, Stream } from "./system.ts";

export interface Parts {
  python: WebAssembly.Module;
  /** Lets C call a function through a pointer of a slightly different type. */
  trampoline: WebAssembly.Module;
  /** Python's memory, started and with the harness imported. */
  snapshot: ArrayBuffer;
}

export interface Allowance {
  memoryBytes: number;
  printedBytes: number;
  answerBytes: number;
  /** Shared, so that it can be read of a Python that never answers. */
  trace?: SharedArrayBuffer;
}

export interface Served {
  printed: Uint8Array;
  answer: Uint8Array;
  usedBytes: number;
  /** Why Python did not get to the end. */
  halt?: { kind: Halt["kind"]; text: string };
}

export interface Machine {
  /** Puts every byte of Python's memory back as it is in the snapshot. */
  reset(): void;
  serve(request: Uint8Array, allowance: Allowance): Served;
}

interface Exports {
  memory: WebAssembly.Memory;
  __indirect_function_table: WebAssembly.Table;
  __stack_pointer: WebAssembly.Global<"i32">;
  _PyRuntime: WebAssembly.Global<"i32">;
  _PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET: WebAssembly.Global<"i32">;
  malloc(bytes: number): number;
  emscripten_get_sbrk_ptr(): number;
  PyRun_SimpleString(code: number): number;
}

/** Runs inside the isolate, so it can use nothing but its arguments. */
export function createMachine(
  parts: Parts,
  makeSystem: typeof createSystem,
  makeFolder: typeof createFolder,
): Machine {
  const COMMAND = Array.from("mizan_guest.serve()\0", (character) => character.charCodeAt(0));
  const snapshot = new Uint8Array(parts.snapshot);
  let exchange: Exchange;

  const system = makeSystem(
    () => python.memory,
    () => exchange,
  );
  const imports: Record<string, WebAssembly.ModuleImports> = {};
  for (const { module, name, kind } of WebAssembly.Module.imports(parts.python)) {
    (imports[module] ??= {})[name] =
      kind === "function"
        ? system(module, name)
        : new WebAssembly.Global({ value: "i32", mutable: true });
  }
  const python = new WebAssembly.Instance(parts.python, imports).exports as unknown as Exports;
  const { memory, __indirect_function_table: table, __stack_pointer: stackPointer } = python;
  const stackTop = stackPointer.value;
  const env = { memory, __indirect_function_table: table };
  const { trampoline_call } = new WebAssembly.Instance(parts.trampoline, { env }).exports;
  const trampolineSlot = table.grow(1, trampoline_call);
  memory.grow(Math.max(0, Math.ceil((snapshot.length - memory.buffer.byteLength) / 65_536)));

  function reset(): void {
    new Uint8Array(memory.buffer).fill(0, snapshot.length).set(snapshot);
    stackPointer.value = stackTop;
    const view = new DataView(memory.buffer);
    const offset = view.getUint32(python._PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET.value, true);
    view.setUint32(python._PyRuntime.value + offset, trampolineSlot, true);
  }

  function serve(request: Uint8Array, allowance: Allowance): Served {
    exchange = {
      request,
      printed: { bytes: new Uint8Array(allowance.printedBytes), written: 0 },
      answer: { bytes: new Uint8Array(allowance.answerBytes), written: 0 },
      trace: { bytes: new Uint8Array(allowance.trace ?? new ArrayBuffer(0)), written: 0 },
      maxBytes: snapshot.length + allowance.memoryBytes,
      startedAt: Date.now(),
      folder: makeFolder(() => memory),
    };
    let halt: Served["halt"];
    try {
      const command = python.malloc(COMMAND.length);
      new Uint8Array(memory.buffer).set(COMMAND, command);
      python.PyRun_SimpleString(command);
    } catch (error) {
      halt = { kind: (error as Halt).kind, text: String(error) };
    }
    // The heap never shrinks, so its end is its peak.
    const heapEnd = new DataView(memory.buffer).getUint32(python.emscripten_get_sbrk_ptr(), true);
    const usedBytes = Math.max(0, heapEnd - snapshot.length);
    const textOf = ({ bytes, written }: Stream): Uint8Array => bytes.slice(0, written);
    return { printed: textOf(exchange.printed), answer: textOf(exchange.answer), usedBytes, halt };
  }

  return { reset, serve };
}
