/** Comparing what two programs printed at a terminal. */
import type { Transcript } from "./transcript.ts";

/** Which differences count, besides those that always do. */
export interface Compared {
  case: boolean;
  prompts: boolean;
  /** And empty lines after the last. */
  trailingSpaces: boolean;
}

export const USUALLY_COMPARED: Compared = { case: true, prompts: false, trailingSpaces: false };

/** Counted from 0 in the answers, and in whole characters. A line is absent past the end. */
export interface Difference {
  line: number;
  column: number;
  found?: string;
  expected?: string;
}

/** The part of a transcript that is compared. A prompt, where it counts, is a line of its own. */
export function answerIn(transcript: Transcript, { prompts }: Pick<Compared, "prompts">): string {
  return transcript
    .map(({ role, text }) => {
      if (role === "output") return text;
      return role === "prompt" && prompts ? `${text}\n` : "";
    })
    .join("");
}

export function firstDifference(
  actual: string,
  answer: string,
  compared: Compared,
): Difference | undefined {
  if (actual === answer) return undefined;
  const [ours, theirs] = [comparedLines(actual, compared), comparedLines(answer, compared)];
  const fold = (text?: string): string | undefined => (compared.case ? text : text?.toLowerCase());
  for (let line = 0; line < Math.max(ours.length, theirs.length); line++) {
    const [found, expected] = [ours[line], theirs[line]];
    if (fold(found) === fold(expected)) continue;
    const [characters, wanted] = [Array.from(found ?? ""), Array.from(expected ?? "")];
    const index = characters.findIndex((character, at) => fold(character) !== fold(wanted[at]));
    return { line, column: index < 0 ? characters.length : index, found, expected };
  }
  return undefined;
}

/** Whether the last line was ended never counts: nobody can see it. */
function comparedLines(text: string, { trailingSpaces }: Compared): string[] {
  if (!trailingSpaces) {
    const trimmed = text.trimEnd();
    return trimmed === "" ? [] : trimmed.split("\n").map((line) => line.trimEnd());
  }
  return text === "" ? [] : text.replace(/\r?\n$/, "").split(/\r?\n/);
}
