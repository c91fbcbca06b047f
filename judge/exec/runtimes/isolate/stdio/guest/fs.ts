import type { Bytes } from "./buffer.ts";
import type { Host } from "./host.ts";
import type { Loop } from "./loop.ts";
import type { Reading } from "./reading.ts";
import type { Stdio } from "./stdio.ts";

type File = string | number;
type Data = string | Uint8Array;
type Options = string | { encoding?: string; fd?: number } | undefined;

interface Surroundings {
  host: Host;
  bytes: Bytes;
  stdio: Pick<Stdio, "read" | "write">;
  loop: Pick<Loop, "soon">;
  /** Absent where there is no standard input. */
  reading?: Reading;
}

/** The part of `fs` by which programs reach the standard streams, and their files. */
export function createFs({ host, bytes, stdio, loop, reading }: Surroundings): {
  promises: object;
} {
  const STREAMS = ["/dev/stdin", "/dev/stdout", "/dev/stderr"];
  const encodingIn = (options: Options): string | undefined =>
    typeof options === "string" ? options : options?.encoding;

  function descriptorOf(file: File): number {
    if (typeof file === "number") return file;
    return Number(/^\/(?:dev|proc\/self)\/fd\/(\d)$/.exec(file)?.[1] ?? STREAMS.indexOf(file));
  }

  function absent(file: File): never {
    const text = `ENOENT: there is no file '${file}'. Read standard input, and write standard output`;
    throw Object.assign(new Error(text), { code: "ENOENT" });
  }

  function readFileSync(file: File, options?: Options): Data {
    let raw = "";
    if (descriptorOf(file) !== 0) raw = host("readFile", String(file)) ?? absent(file);
    else for (let part; (part = stdio.read(1024 * 1024));) raw += part;
    return bytes.present(raw, encodingIn(options));
  }

  const writeFileSync = (file: File, data: Data): void => put("writeFile", file, data);

  function put(service: "writeFile" | "appendFile", file: File, data: Data): void {
    const fd = descriptorOf(file);
    if (fd === 1 || fd === 2) {
      stdio.write(fd, data);
      return;
    }
    const marked = typeof data === "string" ? `t${data}` : `b${bytes.rawOf(data)}`;
    if (host(service, String(file), marked) !== undefined) return;
    if (host("readFile", String(file)) === undefined) absent(file);
    throw Object.assign(new Error(`EACCES: '${file}' can only be read`), { code: "EACCES" });
  }

  function readSync(
    fd: number,
    target: Uint8Array,
    where: number | { offset?: number; length?: number } = 0,
    most?: number,
  ): number {
    if (fd !== 0) absent(fd);
    const { offset = 0, length = most ?? target.length - offset } =
      typeof where === "number" ? { offset: where } : where;
    const raw = length > 0 ? stdio.read(length) : "";
    bytes.copyInto(target, offset, raw);
    return raw.length;
  }

  function writeSync(fd: number, data: Data, offset?: number, length?: number): number {
    const start = offset ?? 0;
    const part =
      typeof data === "string" ? data : data.subarray(start, start + (length ?? data.length));
    writeFileSync(fd, part);
    return typeof part === "string" ? Buffer.byteLength(part) : part.length;
  }

  const fs = {
    readFileSync,
    readSync,
    writeSync,
    writeFileSync,
    appendFileSync: (file: File, data: Data) => put("appendFile", file, data),
    existsSync: (file: File) =>
      descriptorOf(file) >= 0 || host("readFile", String(file)) !== undefined,
    openSync: (file: File) => (descriptorOf(file) >= 0 ? descriptorOf(file) : absent(file)),
    closeSync: () => undefined,
    readFile(file: File, ...rest: unknown[]): void {
      const done = rest.pop() as (error: null, data: Data) => void;
      loop.soon(() => done(null, readFileSync(file, rest[0] as Options)));
    },
    createReadStream(file: File, options?: Options): unknown {
      const fd = (typeof options === "object" ? options.fd : undefined) ?? descriptorOf(file);
      if (fd !== 0 || !reading) absent(file);
      return encodingIn(options) ? reading.stdin.setEncoding(encodingIn(options)) : reading.stdin;
    },
    promises: {
      readFile: (file: File, options?: Options) => Promise.try(readFileSync, file, options),
      writeFile: (file: File, data: Data) => Promise.try(writeFileSync, file, data),
    },
  };
  return fs;
}
