import type { Place } from "./rule.ts";

const LONGEST_LINE = 300;
const MOST_WORDS = 500;
/** For names. The line of an error may be anywhere. */
const READ_CHARACTERS = 16_000;
const LINE_END = /\r\n?|\n/;
const STRING = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|`(?:[^`\\]|\\.)*`/g;
const WORD = /[\p{L}_$][\p{L}\p{N}_$]*/gu;

/** Reads a line at a time, and only as much of a source as a beginner writes. */
export function placesIn(source: string, commentMark: string): (line?: number) => Place {
  const lines = source.split(LINE_END);
  const codeOf = (line = ""): string =>
    line
      .slice(0, LONGEST_LINE)
      .replace(STRING, (text) => text.charAt(0).repeat(2))
      .split(commentMark, 1)
      .join("");
  let known: string[] | undefined;
  const words = (): string[] =>
    (known ??= [
      ...new Set(
        source.slice(0, READ_CHARACTERS).split(LINE_END).map(codeOf).join("\n").match(WORD),
      ),
    ].slice(0, MOST_WORDS));
  return (line = 0) => ({ line: codeOf(lines[line - 1]), words });
}
