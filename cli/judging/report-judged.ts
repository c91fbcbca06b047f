/** What `mizan judge` prints of one file. */
import {
  countPassed,
  firstFailure,
  type Counterexample,
  type Grading,
  type TestResult,
} from "#core/judging/grading.ts";
import type { Program } from "#core/judging/program.ts";
import { kindOf } from "#core/kinds/kinds.ts";
import { isStdio, stdinOf } from "#core/kinds/stdio/task.ts";
import type { ProblemVersion, Test } from "#core/problems/problem.ts";
import { parseJson, stringifyJson } from "#core/values/json.ts";
import { explanation, mark, plainSentence, printable, verdictText } from "./text.ts";

interface Judged {
  file: string;
  program: Program;
  grading: Grading;
  counterexample?: Counterexample;
}

export function asJson(
  { file, program, grading, counterexample }: Judged,
  problem: ProblemVersion,
): string {
  return stringifyJson({
    file,
    verdict: grading.verdict,
    message: explanation(firstFailure(grading) ?? grading, problem),
    explanation: plainSentence(firstFailure(grading) ?? grading, program),
    tests: grading.tests.map(({ name, verdict }) => ({ name, verdict })),
    score: grading.score?.points,
    counterexample: counterexample && {
      input: parseJson(counterexample.input),
      expected: parseJson(counterexample.expected),
      actual: parseJson(counterexample.result.actual ?? "null"),
    },
  });
}

export function asText(
  { file, program, grading, counterexample }: Judged,
  problem: ProblemVersion,
): string {
  const { verdict, tests } = grading;
  const heading = `${mark(verdict === "accepted")} ${file}: ${verdictText(verdict)}`;
  // The judge has bounded a compiler's reason, and its end is often what tells.
  if (verdict === "compile_error") {
    const why = [explanation(grading, problem), plainSentence(grading, program)];
    return indented(heading, [printable(why.join("\n"), Infinity)]);
  }

  const passed = countPassed(grading);
  const slowest = Math.max(...tests.map(({ cpuMs }) => cpuMs));
  const parts = [];
  const failed = firstFailure(grading);
  const test = problem.tests.find(({ name }) => name === failed?.name);
  if (failed && test)
    parts.push(indented(`Test ${test.name}`, details(test, failed, problem, program)));
  if (counterexample) {
    const lines = details(counterexample, counterexample.result, problem, program);
    parts.push(indented("A small failing input", lines));
  } else if (problem.generator && (verdict === "wrong_answer" || verdict === "runtime_error")) {
    parts.push("The search for a small failing input found none.");
  }
  const summary = `${passed} of ${problem.tests.length} tests passed, the slowest in ${slowest} ms`;
  const { score } = grading;
  const scored = score
    ? `score ${score.points}${score.best === undefined ? "" : ` of ${score.best}`}, `
    : "";
  return indented(`${heading} (${scored}${summary})`, parts);
}

function details(
  { input, expected, files }: Pick<Test, "input" | "expected" | "files">,
  result: TestResult,
  problem: ProblemVersion,
  program: Program,
): string[] {
  const { actual, output, staffNote, assertion } = result;
  const why = [explanation(result, problem), plainSentence(result, program)];
  if (kindOf(problem.task).findsTests) {
    const { source, expected, actual, text } = assertion ?? {};
    return rowsOf(why, { at: source, expected, actual, says: text, printed: output });
  }
  const values = isStdio(problem)
    ? {
        input: JSON.stringify(stdinOf({ input })),
        expected,
        printed: actual,
        errors: output,
        validator: staffNote,
        hint: files?.hint,
      }
    : kindOf(problem.task).runs === "programs"
      ? { input, expected, printed: actual, errors: output }
      : { input, expected, returned: actual, printed: output };
  return rowsOf(why, values);
}

function rowsOf(why: (string | undefined)[], values: Record<string, string | undefined>): string[] {
  const rows = Object.entries(values).map(([label, text]) => text && label.padEnd(10) + text);
  return [...why, ...rows].flatMap((row) => (row ? printable(row) : []));
}

function indented(heading: string, parts: string[]): string {
  return [heading, ...parts.map((part) => part.replace(/^/gm, "  "))].join("\n");
}
