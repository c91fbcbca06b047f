import type { Folder } from "./folder.ts";

/** One call's dealings with the world. */
export interface Exchange {
  /** What Python has yet to read. */
  request: Uint8Array;
  /** What it wrote: to standard output and error, and as its answer. */
  printed: Stream;
  answer: Stream;
  /** What the recorder wrote. */
  trace: Stream;
  /** The address that its memory may reach. */
  maxBytes: number;
  startedAt: number;
  folder: Folder;
}

export interface Stream {
  /** As long as the stream may become. */
  bytes: Uint8Array;
  written: number;
}

/** Thrown through Python, which can't catch it. */
export interface Halt extends Error {
  kind?: "exited" | "memory" | "output";
}

type Import = (...values: never[]) => unknown;

/**
 * All that Python can call, in place of Pyodide's JavaScript: two streams, a folder, clocks,
 * random bytes and more memory. It keeps no state but the exchange, so no test can leave any here.
 */
export function createSystem(
  memory: () => WebAssembly.Memory,
  exchange: () => Exchange,
): (module: string, name: string) => Import {
  const [STDIN, CHANNEL, PROCESS_CLOCK, PAGE_BYTES] = [0, 3, 2, 65_536];
  const TRACE = 1_000_000;
  const NOT_IMPLEMENTED = 52;
  const view = (): DataView => new DataView(memory().buffer);
  const bytesAt = (address: number, length: number): Uint8Array =>
    new Uint8Array(memory().buffer, address, length);

  function halt(kind: Halt["kind"]): never {
    throw Object.assign(new Error(kind), { kind });
  }

  /** Hands each buffer of an `iovec` list to `move`, which gives its count or minus an error. */
  function transfer(
    [list, count, totalAt]: [number, number, number],
    move: ReturnType<Folder["mover"]>,
  ): number {
    if (typeof move === "number") return move;
    let total = 0;
    for (let at = list; at < list + 8 * count; at += 8) {
      const moved = move(bytesAt(view().getUint32(at, true), view().getUint32(at + 4, true)));
      if (moved < 0) return -moved;
      total += moved;
    }
    view().setUint32(totalAt, total, true);
    return 0;
  }

  function read(bytes: Uint8Array): number {
    const part = exchange().request.subarray(0, bytes.length);
    bytes.set(part);
    exchange().request = exchange().request.subarray(part.length);
    return part.length;
  }

  function write(stream: Stream, bytes: Uint8Array): number {
    const part = bytes.subarray(0, stream.bytes.length - stream.written);
    stream.bytes.set(part, stream.written);
    stream.written += part.length;
    return part.length < bytes.length ? halt("output") : part.length;
  }

  /** Fills a `struct tm`. */
  function writeDate(seconds: bigint, address: number): void {
    const date = new Date(Number(seconds) * 1000);
    const year = date.getUTCFullYear();
    const dayOfYear = Math.floor((date.getTime() - Date.UTC(year, 0)) / 86_400_000);
    new Int32Array(memory().buffer, address).set([
      ...[date.getUTCSeconds(), date.getUTCMinutes(), date.getUTCHours(), date.getUTCDate()],
      ...[date.getUTCMonth(), year - 1900, date.getUTCDay(), dayOfYear, 0, 0],
    ]);
  }

  const provided: Record<string, Import> = {
    fd_read(fd: number, ...buffers: [number, number, number]): number {
      const isStream = fd === STDIN || fd === CHANNEL;
      return transfer(buffers, isStream ? read : exchange().folder.mover(fd, false));
    },
    fd_write(fd: number, ...buffers: [number, number, number]): number {
      if (fd === TRACE) return transfer(buffers, (bytes) => write(exchange().trace, bytes));
      if (fd <= STDIN || fd > CHANNEL) return transfer(buffers, exchange().folder.mover(fd, true));
      const stream = fd === CHANNEL ? exchange().answer : exchange().printed;
      return transfer(buffers, (bytes) => write(stream, bytes));
    },
    fd_close: (fd: number) => (fd === CHANNEL ? halt("exited") : exchange().folder.close(fd)),
    emscripten_resize_heap(size: number): boolean {
      const { maxBytes } = exchange();
      if (size >>> 0 > maxBytes) halt("memory");
      const wanted = Math.min(maxBytes, 1.125 * size);
      memory().grow(Math.ceil((wanted - memory().buffer.byteLength) / PAGE_BYTES));
      return true;
    },
    random_get(address: number, length: number): number {
      const bytes = bytesAt(address, length);
      bytes.set(bytes.map(() => Math.random() * 256));
      return 0;
    },
    clock_time_get(clock: number, _precision: bigint, address: number): number {
      const ms = Date.now() - (clock >= PROCESS_CLOCK ? exchange().startedAt : 0);
      view().setBigUint64(address, BigInt(ms) * 1_000_000n, true);
      return 0;
    },
    clock_res_get(_clock: number, address: number): number {
      view().setBigUint64(address, 1_000_000n, true);
      return 0;
    },
    _gmtime_js: writeDate,
    _localtime_js: writeDate,
    emscripten_date_now: Date.now,
    emscripten_get_now: Date.now,
    exit: () => halt("exited"),
    proc_exit: () => halt("exited"),
    // Pyodide asks these whether JavaScript has taken a socket over.
    _try_fcntl64: () => 0,
    _maybe_poll_async: () => null,
  };

  return (module, name) => {
    if (name in provided) return provided[name] as Import;
    if (name.startsWith("__syscall_") || module.startsWith("wasi")) {
      const refusal = module.startsWith("wasi") ? NOT_IMPLEMENTED : -NOT_IMPLEMENTED;
      return (...values) => exchange().folder.calls[name]?.(...values) ?? refusal;
    }
    return () => {
      throw new Error(`Python's sandbox does not provide ${name}`);
    };
  };
}
