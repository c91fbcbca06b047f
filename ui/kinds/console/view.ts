import { lazyPart } from "../../browser/lazy-part.tsx";
import { StatementText } from "../../learning/statement-text.tsx";
import type { KindView } from "../kind.ts";
import { TEXT_TESTS } from "../text-tests.ts";

// These load on demand, so that the pages of other kinds don't download them.
const learnerParts = (): Promise<typeof import("./learner-parts.tsx")> =>
  import("./learner-parts.tsx");

export const CONSOLE_VIEW: KindView = {
  Text: StatementText,
  Examples: lazyPart(async () => ({ default: (await learnerParts()).ConsoleExamples })),
  LimitsNote: lazyPart(async () => ({ default: (await learnerParts()).WhatCounts })),
  Case: lazyPart(async () => ({
    default: (await import("../../transcripts/transcript-case.tsx")).TranscriptCase,
  })),
  Terminal: lazyPart(async () => ({ default: (await import("./terminal.tsx")).Terminal })),
  outputLabel: "standardError",
  isDrawn: false,

  ...TEXT_TESTS,
  ownTests: ({ console }) => (console?.answersOwnInputs ? "answered" : "none"),
};
