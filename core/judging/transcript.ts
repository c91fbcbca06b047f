/** What a person at a terminal sees, in order. */
export type Transcript = TranscriptPart[];

export interface TranscriptPart {
  /** A prompt is the unfinished line that stands when the program waits for input. */
  role: "output" | "prompt" | "input";
  text: string;
}
