import type { KindView } from "../kind.ts";
import { FlagsField } from "./flags-field.tsx";
import { Samples, StdioNote, StdioText } from "./statement-parts.tsx";
import { StdinField } from "./stdin-field.tsx";
import { StdioCase } from "./stdio-case.tsx";
import { StdioTestFields } from "./test-fields.tsx";

export const STDIO_VIEW: KindView = {
  Text: StdioText,
  Examples: Samples,
  LimitsNote: StdioNote,
  Case: StdioCase,
  outputLabel: "standardError",
  isDrawn: false,

  // Standard input is typed as it is.
  typeInput: ({ stdin }) => ({ stdin: stdin as string }),
  readInput: ({ stdin = "" }) => ({ input: { stdin }, unreadable: [] }),
  showInput: ({ stdin }) => stdin as string,
  ownTests({ stdio }) {
    if (stdio?.isInteractive) return "none";
    return stdio?.answersOwnInputs ? "answered" : "unanswered";
  },
  OwnTestFields: StdinField,

  TestFields: StdioTestFields,
  readAnswer: (typed) => typed || undefined,
  showOnOneLine: textIn,
  testsAreValues: false,

  JudgingFields: FlagsField,
  referenceLead: "stdio.editor.referenceLead",
  hasTools: false,
  describesParameters: false,
};

/** The JSON may be cut short, so it can't be parsed. */
function textIn(json: string): string {
  return json
    .replace(/^(\{"stdin":)?"|"\}?$/g, "")
    .replace(/\\([n"\\])/g, (_, escaped: string) => (escaped === "n" ? "↵ " : escaped));
}
