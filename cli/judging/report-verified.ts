import type { StrengthReport } from "#core/judging/strength.ts";
import type { Verdict } from "#core/judging/verdict.ts";
import { strengthLines } from "./strength.ts";
import { mark, printable, verdictText } from "./text.ts";

export interface SolutionReport {
  path: string;
  /** A verdict, or in an ICPC package any label. */
  expected: string;
  /** Null when it was not judged. */
  verdict: Verdict | null;
  ok: boolean;
  score?: number;
  message?: string;
}

export interface ProblemReport {
  problem: string;
  ok: boolean;
  solutions: SolutionReport[];
  /** What is wrong with the problem itself. */
  message?: string;
  /** One of many, which could not be read. */
  leftOut?: true;
  timeLimitMs?: number;
  warnings?: string[];
  strength?: StrengthReport;
}

export function asText(report: ProblemReport): string {
  const { problem, ok, solutions, message, timeLimitMs, warnings, strength } = report;
  const judged = solutions.filter(({ verdict, ok }) => verdict !== null || !ok);
  const right = judged.filter((solution) => solution.ok).length;
  const limit = timeLimitMs === undefined ? "" : `, with a time limit of ${timeLimitMs / 1000} s`;
  const outcome =
    solutions.length === 0 && !limit
      ? "the reference solution is accepted"
      : `${right} of ${judged.length} filed solutions get their verdict${limit}`;
  const summary = message ?? outcome;
  const remarks = solutions.flatMap(({ path, expected, verdict, ok, message = "" }) => {
    // A package's warnings say why each of its own was skipped.
    if (ok)
      return verdict || warnings
        ? []
        : `  - ${path}: skipped, as its language is off (see mizan doctor)`;
    const contrast = verdict === expected ? "" : `, not ${verdictText(expected)}`;
    const difference = verdictText(verdict ?? "no verdict") + contrast;
    return `  ${mark(false)} ${path}: ${difference}. ${printable(message)}`;
  });
  return [
    `${mark(ok)} ${problem}: ${report.leftOut ? "left out. " : ""}${summary}`,
    ...remarks,
    ...(warnings ?? []).map((warning) => `  - ${printable(warning)}`),
    ...(strength ? strengthLines(strength) : []),
  ].join("\n");
}
