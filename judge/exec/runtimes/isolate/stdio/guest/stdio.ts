import type { Bytes } from "./buffer.ts";
import type { Host } from "./host.ts";

export interface Stdio {
  /** Bytes as Latin-1 text, ending with a whole character if `whole`. Empty at the end. */
  read(maxBytes: number, whole?: boolean): string;
  write(fd: number, data: string | Uint8Array): void;
  flush(): void;
}

/** The three standard streams, buffered so that few calls leave the isolate. */
export function createStdio(host: Host, { rawOf }: Bytes, isAtTerminal: boolean): Stdio {
  const BUFFER_CHARS = 65_536;
  const CUT_CHARACTER = /(?:[\xc0-\xdf]|[\xe0-\xef][\x80-\xbf]?|[\xf0-\xf7][\x80-\xbf]{0,2})$/;
  // Only a recorded run has it.
  const { $onPrint } = globalThis as { $onPrint?: (text: unknown) => void };
  let [unread, at, ended] = ["", 0, false];
  let [answer, log] = ["", ""];
  /** So that a person sees how far a program came before it was stopped. */
  let unbufferedWrites = isAtTerminal ? 200 : 0;

  function flush(): void {
    if (answer) host("write", "1", `t${answer}`);
    if (log) host("write", "2", `t${log}`);
    answer = log = "";
  }

  function read(maxBytes: number, whole = false): string {
    if (at >= unread.length && !ended) {
      flush();
      unread = host("read", String(Math.max(maxBytes, BUFFER_CHARS))) ?? "";
      [at, ended] = [0, unread === ""];
    }
    let raw = unread.slice(at, (at += maxBytes));
    for (let more = 3; whole && more > 0 && CUT_CHARACTER.test(raw.slice(-3)); more--)
      raw += read(1);
    return raw;
  }

  function write(fd: number, data: string | Uint8Array): void {
    $onPrint?.(data);
    if (typeof data !== "string") {
      if (!(data instanceof Uint8Array))
        throw new TypeError("What is written must be a string or a Buffer");
      flush();
      host("write", String(fd), `b${rawOf(data)}`);
    } else if (fd === 1) answer += data;
    else log += data;
    if (answer.length + log.length > BUFFER_CHARS || unbufferedWrites-- > 0) flush();
  }

  return { read, write, flush };
}
