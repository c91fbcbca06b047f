/**
 * A warm runtime has one stream for all that happens at a terminal, so that a program which is
 * killed has lost none of it. These noncharacters, which no text should hold, mark the events.
 */
export const MARKS = { ask: "\uFDD0", snippet: "\uFDD1", log: "\uFDD2", logEnd: "\uFDD3" } as const;

interface Unmarked {
  printed: string;
  log: string;
  asks: number[];
  snippetAt?: number;
}

export function unmarked(stream: string): Unmarked {
  const result: Unmarked = { printed: "", log: "", asks: [] };
  let target: "printed" | "log" = "printed";
  for (const piece of stream.split(/([\uFDD0-\uFDD3])/)) {
    if (piece === MARKS.ask) result.asks.push(result.printed.length);
    else if (piece === MARKS.snippet) result.snippetAt ??= result.printed.length;
    else if (piece === MARKS.log) target = "log";
    else if (piece === MARKS.logEnd) target = "printed";
    else result[target] += piece;
  }
  return result;
}
