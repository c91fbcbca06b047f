import path from "node:path";
import type { TerminalRun } from "../../../processes/terminal.ts";
import type { CallSpec } from "../../../sandbox/protocol.ts";
import { MARKS } from "../../../sandbox/terminal-marks.ts";
import type { RunIo } from "../stdio/run.ts";

/** All that one run at a terminal can read and write. Bytes cross as Latin-1 text. */
export class Terminal implements RunIo {
  isStopped = false;
  private readonly stopsForInput: boolean;
  private readonly maxBytes: number;
  private readonly given: Map<string, string>;
  private readonly kept = new Map<string, Buffer>();
  private readonly stream: Buffer[] = [];
  private unread: string;
  private writtenBytes = 0;

  constructor({ limits, givenFiles = {} }: CallSpec, { stdin, stopsForInput }: TerminalRun) {
    this.stopsForInput = stopsForInput ?? false;
    this.maxBytes = limits.outputKb * 1024;
    this.unread = stdin;
    this.given = new Map(Object.entries(givenFiles).map(([name, text]) => [placeOf(name), text]));
  }

  get isOverLimit(): boolean {
    return this.writtenBytes > this.maxBytes;
  }

  get output(): string {
    return Buffer.concat(this.stream).toString();
  }

  /** All at once, as a call for each line would be slow. The guest hands them out. */
  read(): string {
    const { unread } = this;
    this.unread = "";
    this.isStopped = this.stopsForInput && unread === "";
    return Buffer.from(unread).toString("latin1");
  }

  write(fd: number, bytes: Buffer): void {
    const kept = bytes.subarray(0, this.maxBytes);
    if (fd === 1) this.stream.push(kept);
    else this.stream.push(Buffer.from(MARKS.log), kept, Buffer.from(MARKS.logEnd));
    this.writtenBytes += bytes.length;
  }

  readFile(file: string): string | undefined {
    const text = this.given.get(placeOf(file));
    const bytes = text === undefined ? this.kept.get(placeOf(file)) : Buffer.from(text);
    return bytes?.toString("latin1");
  }

  /** Given files are read-only. Others last as long as the run. */
  writeFile(file: string, bytes: Buffer, appends: boolean): boolean {
    const place = placeOf(file);
    if (this.given.has(place)) return false;
    const before = appends ? this.kept.get(place) : undefined;
    this.kept.set(place, before ? Buffer.concat([before, bytes]) : bytes);
    this.writtenBytes += place.length + bytes.length;
    return true;
  }
}

function placeOf(file: string): string {
  return path.posix.resolve("/", file);
}
