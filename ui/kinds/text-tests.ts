import type { KindView } from "./kind.ts";
import { StdinField } from "./stdin-field.tsx";

/** For the kinds whose input and answer are texts, which are typed as they are. */
export const TEXT_TESTS = {
  typeInput: ({ stdin }) => ({ stdin: stdin as string }),
  readInput: ({ stdin = "" }) => ({ input: { stdin }, unreadable: [] }),
  showInput: ({ stdin }) => stdin as string,
  OwnTestFields: StdinField,
  readAnswer: (typed) => typed || undefined,
  showOnOneLine: textIn,
} satisfies Partial<KindView>;

/** The JSON may be cut short, so it can't be parsed. */
function textIn(json: string): string {
  return json
    .replace(/^(\{"stdin":)?"|"\}?$/g, "")
    .replace(/\\([n"\\])/g, (_, escaped: string) => (escaped === "n" ? "↵ " : escaped));
}
