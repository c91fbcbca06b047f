import type { Locale } from "#core/locales.ts";

/** A mistake within one line. Lines and columns count from 1, and `to` is the column after it. */
export interface Mark {
  line: number;
  from: number;
  to: number;
  message: string;
}

export interface LintRequest {
  source: string;
  locale: Locale;
  /** Only in a function's solution, which has names that it didn't import: its classes of nodes. */
  supplied?: string[];
}

/** What each editor does for the assistant. */
export interface Assisted {
  markMistakes(marks: Mark[]): void;
  completeNames(names: string[]): void;
}
