import type { Place } from "./rule.ts";

const LONGEST_LINE = 300;
const MOST_WORDS = 1000;
const STRING = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|`(?:[^`\\]|\\.)*`/g;
const WORD = /[\p{L}_$][\p{L}\p{N}_$]*/gu;

/** Reads a line at a time, and only as much of a source as a beginner writes. */
export function placesIn(source: string, commentMark: string): (line?: number) => Place {
  const lines = source.split(/\r\n?|\n/);
  const codeOf = (line = ""): string =>
    line
      .slice(0, LONGEST_LINE)
      .replace(STRING, (text) => text.charAt(0).repeat(2))
      .split(commentMark, 1)
      .join("");
  let known: string[] | undefined;
  const words = (): string[] =>
    (known ??= [...new Set(lines.slice(0, 2000).map(codeOf).join("\n").match(WORD))].slice(
      0,
      MOST_WORDS,
    ));
  return (line = 0) => ({ line: codeOf(lines[line - 1]), words });
}
