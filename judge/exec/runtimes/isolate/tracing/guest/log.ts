import { HEADER, HEADER_BYTES } from "../probe.ts";

const NOT_ASCII = /[\x7f-\uffff]/g;
const escaped = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** Memory that the runner reads too, so that a program which is killed has lost nothing. */
export class Log {
  readonly header: Int32Array;
  private readonly bytes: Uint8Array;
  private length = 0;

  constructor(memory: SharedArrayBuffer) {
    this.header = new Int32Array(memory, 0, HEADER_BYTES / 4);
    this.bytes = new Uint8Array(memory, HEADER_BYTES);
  }

  /** Stops the program if there is no room. */
  write(json: string): void {
    const text = json.replace(NOT_ASCII, escaped);
    const { bytes, length } = this;
    if (length + text.length > bytes.length) this.stop();
    for (let at = 0; at < text.length; at++) bytes[length + at] = text.charCodeAt(at);
    this.header[HEADER.length] = this.length = length + text.length;
  }

  stop(): never {
    this.header[HEADER.isStopped] = 1;
    for (;;); // Until the isolate is disposed of: an exception could be caught.
  }
}
