/** A transcript as an author writes it: what is typed stands at its line's end, as in `Age: <<7>>`. */
import { asTyped, linesIn, textOf, type Transcript } from "../../judging/transcript.ts";

export function readTranscript(text: string): Transcript {
  return linesIn(asTyped(text))
    .flatMap((line): Transcript => {
      const trimmed = line.trimEnd();
      // A prompt may itself end in `<`.
      const start = trimmed.lastIndexOf("<<");
      if (start < 0 || !trimmed.endsWith(">>")) return [{ role: "output", text: line }];
      return [
        { role: "prompt", text: line.slice(0, start) },
        { role: "input", text: `${trimmed.slice(start + 2, -2)}\n` },
      ];
    })
    .filter((part) => part.text !== "");
}

export function typedIn(transcript: Transcript): string {
  return textOf(transcript.filter(({ role }) => role === "input"));
}

/** A written answer as a transcript, if it marks just these lines as typed. */
export function markedIn(written: string, stdin: string): Transcript | undefined {
  const transcript = readTranscript(written);
  return stdin !== "" && typedIn(transcript) === asTyped(stdin) ? transcript : undefined;
}
