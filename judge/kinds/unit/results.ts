import type { TestResult } from "#core/judging/grading.ts";
import type { Limits } from "#core/problems/manifest.ts";
import type { Ending } from "../../exec/sandbox/protocol.ts";
import type { Ran, TestFailure } from "../../exec/sandbox/unit-tests.ts";
import { describeFailure } from "../../grading/endings.ts";
import { gaveNothing } from "../../grading/gave-nothing.ts";
import type { Reported } from "./suite.ts";

type Judgement = Pick<TestResult, "verdict" | "message" | "error" | "assertion" | "actual">;

export const PASSED = "true";
/** What Python's `input` raises. */
const NO_INPUT = "EOFError: EOF when reading a line";

export function judgementOf({ report, ending }: Reported<Ran>, limits: Limits): Judgement {
  if (!report) return unreported(ending, limits);
  if ("passed" in report) return { verdict: "accepted", actual: PASSED };
  if ("skipped" in report) return { verdict: "wrong_answer", message: { key: "unit.skipped" } };
  return failed(report.failure);
}

function failed({ kind, text, assertion, expected, actual, line, trace }: TestFailure): Judgement {
  const source = assertion === undefined ? undefined : { source: assertion };
  switch (kind) {
    case "assertion":
      return {
        verdict: "wrong_answer",
        message: gaveNothing(actual) ?? { key: "unit.assertionFailed" },
        assertion: { ...source, text, expected, actual, line },
      };
    case "missing":
      return { verdict: "runtime_error", message: { key: "unit.missing", params: { name: text } } };
    case "tampered":
      return { verdict: "wrong_answer", message: { key: "unit.tampered", params: { name: text } } };
    case "error":
      return {
        verdict: "runtime_error",
        message: { key: text.startsWith(NO_INPUT) ? "unit.asksForInput" : "judge.threw" },
        error: { text, line, trace },
        assertion: source,
      };
  }
}

function unreported(ending: Ending, limits: Limits): Judgement {
  if (ending.kind === "returned" || ending.kind === "exited") {
    return { verdict: "runtime_error", message: { key: "unit.exited" } };
  }
  const failure = describeFailure(ending, { functionName: "", returns: "", limits });
  return ending.kind === "threw" ? { ...failure, error: ending.error } : failure;
}
