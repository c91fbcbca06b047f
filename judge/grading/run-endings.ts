/** What the way that a whole program ended means, before its output is compared. */
import type { TestResult } from "#core/judging/grading.ts";
import type { Limits } from "#core/problems/manifest.ts";
import type { RunResult } from "../exec/processes/execution.ts";
import { describeFailure, type Failure } from "./endings.ts";

/** Undefined for a program that ended well. */
export function failureOf(
  { ending, error }: RunResult,
  limits: Limits,
): (Failure & Pick<TestResult, "error">) | undefined {
  if (ending.kind === "exited") {
    if (ending.code === 0) return undefined;
    const message = error
      ? { key: "judge.threw" }
      : { key: "judge.exitCode", params: { code: ending.code } };
    return { verdict: "runtime_error", message, error };
  }
  if (ending.kind === "output") {
    const message = { key: "judge.printedTooMuch", params: { limit: limits.outputKb } };
    return { verdict: "output_limit_exceeded", message };
  }
  const expectations = { functionName: "", returns: "", limits };
  return {
    ...describeFailure(ending, expectations),
    error,
  };
}
