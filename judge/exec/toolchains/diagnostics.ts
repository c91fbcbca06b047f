/** From what a failed program wrote to an error at the author's own line. */
import path from "node:path";
import type { ProgramError } from "#core/judging/grading.ts";

const SHOWN_FRAMES = 10;

export interface CrashFormat {
  /** Global. Its last match's groups, joined, say what went wrong. */
  text: RegExp;
  /** Global, with the groups `file` and `line`, and perhaps `name`. */
  frame?: RegExp;
  /** Frames come before the text, the outermost first. */
  outermostFirst?: boolean;
}

export function crashReader({
  text: textPattern,
  frame,
  outermostFirst,
}: CrashFormat): (logEnd: string, file: string) => ProgramError | undefined {
  return (written, file) => {
    const logEnd = withShortLines(written);
    const found = [...logEnd.matchAll(textPattern)].at(-1);
    if (!found) return undefined;
    const text = found.slice(1).filter(Boolean).join(": ");
    const searched = outermostFirst ? logEnd : logEnd.slice(found.index);
    const frames = (frame ? [...searched.matchAll(frame)] : [])
      .map(({ groups }) => groups ?? {})
      .filter((groups) => path.posix.basename(groups.file ?? "") === path.posix.basename(file));
    const shown = (outermostFirst ? frames.reverse() : frames).slice(0, SHOWN_FRAMES);
    if (!shown[0]) return { text };
    const rows = shown.map(({ line = "", name }) => `line ${line}${name ? `, in ${name}` : ""}`);
    return { text, line: Number(shown[0].line), trace: rows.join("\n") };
  };
}

/** Or a program could write a line on which these patterns take long. */
export function withShortLines(text: string): string {
  return text
    .split("\n")
    .map((line) => line.slice(0, 1000))
    .join("\n");
}
