import { lazyPart } from "../../browser/lazy-part.tsx";
import { StatementText } from "../../learning/statement-text.tsx";
import type { KindView } from "../kind.ts";

// These load on demand, so that the pages of other kinds don't download them.
const learnerParts = (): Promise<typeof import("./learner-parts.tsx")> =>
  import("./learner-parts.tsx");
const fields = (): Promise<typeof import("./fields.tsx")> => import("./fields.tsx");

export const SNIPPET_VIEW: KindView = {
  Text: StatementText,
  Examples: lazyPart(async () => ({ default: (await learnerParts()).SnippetExamples })),
  LimitsNote: lazyPart(async () => ({ default: (await learnerParts()).HowItIsTested })),
  Case: lazyPart(async () => ({ default: (await learnerParts()).SnippetCase })),
  outputLabel: "alsoPrinted",
  isDrawn: false,

  typeInput: ({ code, stdin = "" }) => ({ code: code as string, stdin: stdin as string }),
  readInput: ({ code = "", stdin }) => ({
    input: { code, ...(stdin && { stdin }) },
    unreadable: [],
  }),
  showInput: ({ code, stdin = "" }) => `${code as string}\n\n${stdin as string}`.trimEnd(),
  ownTests: () => "unanswered",
  unansweredNote: "snippet.ownTestNote",
  OwnTestFields: lazyPart(async () => ({ default: (await fields()).OwnSnippetFields })),
};
