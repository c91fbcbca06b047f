import type { TestResult } from "../judging/grading.ts";

/** How a recorded run ended. Nothing is compared, so there is a verdict only where it failed. */
export type RunEnd = Partial<
  Pick<TestResult, "verdict" | "message" | "error" | "assertion" | "actual">
>;

export interface RecordedRun extends RunEnd {
  /** JSON text, which can be megabytes. The program may have forged it, so the site never reads it. */
  steps: string;
  truncated: boolean;
}
