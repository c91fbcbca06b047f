import type { KindView } from "./kind.ts";
import { StdinField } from "./stdin-field.tsx";

/** For the kinds whose input and answer are texts, which are typed as they are. */
export const TEXT_TESTS = {
  typeInput: ({ stdin }) => ({ stdin: stdin as string }),
  readInput: ({ stdin = "" }) => ({ input: { stdin }, unreadable: [] }),
  showInput: ({ stdin }) => stdin as string,
  OwnTestFields: StdinField,
} satisfies Partial<KindView>;
