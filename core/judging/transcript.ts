/** What a person at a terminal sees, in order. */
export type Transcript = TranscriptPart[];

export interface TranscriptPart {
  /** A prompt is the unfinished line that stands when the program waits for input. */
  role: "output" | "prompt" | "input";
  text: string;
}

export const MAX_TYPED_CHARACTERS = 100_000;

/** What a program printed, and how much of it stood each time that it asked for input. */
export interface Printed {
  printed: string;
  asks: number[];
}

/** A person ends each line with Enter, the last one too. */
export function asTyped(stdin: string): string {
  const text = stdin.replace(/\r\n?/g, "\n");
  return text === "" || text.endsWith("\n") ? text : `${text}\n`;
}

/** Each with its line end, if it has one. */
export function linesIn(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}

/** A line that was never asked for was never typed, and so is not in it. */
export function transcriptOf({ printed, asks }: Printed, stdin: string): Transcript {
  const lines = linesIn(asTyped(stdin));
  const parts: Transcript = [];
  const add = (role: TranscriptPart["role"], text = ""): void => {
    if (text) parts.push({ role, text });
  };
  let shown = 0;
  for (const [index, ask] of asks.entries()) {
    const fresh = printed.slice(shown, ask);
    const lineStart = fresh.lastIndexOf("\n") + 1;
    add("output", fresh.slice(0, lineStart));
    add("prompt", fresh.slice(lineStart));
    add("input", lines[index]);
    shown += fresh.length;
  }
  add("output", printed.slice(shown));
  return parts;
}

export function textOf(transcript: Transcript): string {
  return transcript.map(({ text }) => text).join("");
}
