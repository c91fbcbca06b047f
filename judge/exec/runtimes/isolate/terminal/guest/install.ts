import type { MARKS } from "../../../../sandbox/terminal-marks.ts";
import type { NodeInternals } from "../../stdio/guest/node.ts";

export interface TerminalSettings {
  seed?: number;
  /** As JavaScript. */
  snippet?: string;
  marks: typeof MARKS;
}

type Formats = Pick<typeof import("node:util"), "format" | "inspect">;

/** What a terminal adds to a context that looks like Node. It is sent into the isolate as text. */
export function installTerminal(
  { seed, snippet = "", marks }: TerminalSettings,
  { stdio, bytes, builtIn }: NodeInternals,
): void {
  const scope = globalThis as unknown as { $formats: () => Formats };
  const print = (fd: number, text: string): void => stdio.write(fd, text);
  let loaded: Formats | undefined;
  const formats = (): Formats => (loaded ??= scope.$formats());

  /** Node's own formatting takes milliseconds to load, and most lines can do without. */
  function format(...values: unknown[]): string {
    const isPlain = (value: unknown): boolean =>
      typeof value === "string"
        ? values.length === 1 || !value.includes("%")
        : typeof value === "boolean" || (typeof value === "number" && !Object.is(value, -0));
    return values.every(isPlain) ? values.join(" ") : formats().format(...values);
  }

  const inspect = (...values: [unknown]): string => formats().inspect(...values);
  const log = (...values: unknown[]): void => print(1, `${format(...values)}\n`);
  const error = (...values: unknown[]): void => print(2, `${format(...values)}\n`);
  const dir = (...values: [unknown]): void => log(inspect(...values));
  Object.assign(console, { log, info: log, debug: log, table: log, dir, warn: error, error });
  Object.assign(builtIn.get("util") as object, { format, inspect });

  // Only a recorded run has it.
  const { $onPrint } = globalThis as { $onPrint?: (text: string) => void };
  const readAll = stdio.read.bind(stdio);
  let typed: string | undefined;
  let [at, lineEnd] = [0, 0];
  // A line at a time, as a person types.
  stdio.read = (maxBytes, whole) => {
    if (at === lineEnd) print(1, marks.ask);
    typed ??= readAll(Infinity);
    if (at === lineEnd) {
      // Asking the terminal for more may stop the run.
      if (at === typed.length) return readAll(1);
      lineEnd = typed.indexOf("\n", at) + 1 || typed.length;
      $onPrint?.((bytes.present(typed.slice(at, lineEnd), "utf8") as string).replace(/\n?$/, "\n"));
    }
    return typed.slice(at, (at = whole ? lineEnd : Math.min(at + maxBytes, lineEnd)));
  };

  function prompt(question: unknown = ""): string | null {
    print(1, String(question));
    const line = bytes.present(stdio.read(Infinity), "utf8") as string;
    return line === "" ? null : line.replace(/\r?\n$/, "");
  }

  /** After the promises of the top level have settled, so that what they print comes before it. */
  function $snippet(evaluate: (code: string) => unknown): void {
    setImmediate(() => {
      print(1, marks.snippet);
      evaluate(`(async () => {${snippet}\n})()\n//# sourceURL=snippet`);
    });
  }

  Object.assign(globalThis, { prompt, $snippet });
  if (seed === undefined) return;
  let state = seed;
  // SplitMix32.
  Math.random = () => {
    state = (state + 0x9e3779b9) | 0;
    const once = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
    return ((twice ^ (twice >>> 15)) >>> 0) / 2 ** 32;
  };
}
