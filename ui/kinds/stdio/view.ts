import type { KindView } from "../kind.ts";
import { TEXT_TESTS } from "../text-tests.ts";
import { Samples, StdioNote, StdioText } from "./statement-parts.tsx";
import { StdioCase } from "./stdio-case.tsx";

export const STDIO_VIEW: KindView = {
  Text: StdioText,
  Examples: Samples,
  LimitsNote: StdioNote,
  Case: StdioCase,
  outputLabel: "standardError",
  isDrawn: false,

  ...TEXT_TESTS,
  ownTests({ stdio }) {
    if (stdio?.isInteractive) return "none";
    return stdio?.answersOwnInputs ? "answered" : "unanswered";
  },
};
