import { lazyPart } from "../../browser/lazy-part.tsx";
import { StatementText } from "../../learning/statement-text.tsx";
import { formatInput } from "../../results/format-value.ts";
import type { KindView } from "../kind.ts";

// On demand, so that problems of other kinds don't download them.
const parts = (): Promise<typeof import("./learner-parts.tsx")> => import("./learner-parts.tsx");

export const UNIT_VIEW: KindView = {
  Text: StatementText,
  Examples: lazyPart(async () => ({ default: (await parts()).VisibleFiles })),
  Case: lazyPart(async () => ({ default: (await parts()).UnitCase })),
  Cases: lazyPart(async () => ({ default: (await parts()).TestNames })),
  NamedRows: lazyPart(async () => ({ default: (await parts()).NamedRows })),
  outputLabel: "printed",
  isDrawn: false,

  // Nobody types a test of this kind: authors write files.
  typeInput: () => ({}),
  readInput: () => ({ input: {}, unreadable: [] }),
  showInput: formatInput,
  ownTests: () => "none",
  OwnTestFields: () => null,
};
