import { hash } from "node:crypto";
import type { Graded, Grading, TestResult } from "#core/judging/grading.ts";
import { FAILS, PASSES, type Symptoms, type Trials } from "#core/mistakes/symptoms.ts";
import type { ProblemVersion } from "#core/problems/problem.ts";

/** How many wrong answers are compared, of programs that fail most tests. */
const TELLING_ANSWERS = 3;
const NAMES_AND_NUMBERS = /["'`‘“].*?["'`’”]|\d+/g;

const testKeys = new WeakMap<ProblemVersion, Map<string, string>>();

export function keyOf(text: string): string {
  return hash("sha256", text, "base64url").slice(0, 11);
}

export function symptomsOf({ problem, grading }: Graded, inputs: Trials = {}): Symptoms {
  const { verdict, tests } = grading;
  if (verdict === "compile_error") return { verdict, tests: { "": complaintIn(grading) }, inputs };

  const failed = tests.filter((test) => test.verdict !== "accepted");
  // Very different programs fail nearly every test, so those must also be wrong in the same way.
  const telling = 2 * failed.length > tests.length ? failed.slice(0, TELLING_ANSWERS) : [];
  const keys = testKeys.get(problem) ?? keysOfTests(problem);
  const marks = tests.map((test): [string, string] => {
    const key = keys.get(test.name) ?? test.name;
    if (test.verdict === "accepted") return [key, PASSES];
    return [key, telling.includes(test) ? keyOf(mannerOf(test)) : FAILS];
  });
  return { verdict, tests: Object.fromEntries(marks), inputs };
}

/** A test that a new version changes is another test. */
function keysOfTests(problem: ProblemVersion): Map<string, string> {
  const keys = new Map(
    problem.tests.map(({ name, input, expected }) => [name, keyOf([name, input, expected].join())]),
  );
  testKeys.set(problem, keys);
  return keys;
}

function mannerOf({ verdict, message, error, actual, assertion }: TestResult): string {
  if (verdict === "runtime_error") return error?.text.split(/[:\n]/, 1)[0] ?? verdict;
  if (verdict !== "wrong_answer") return verdict;
  // Where several answers are right, the checker's complaint says more than the answer.
  if (message?.key.startsWith("problem.")) return message.key;
  return actual ?? assertion?.actual ?? message?.key ?? verdict;
}

function complaintIn({ message, error }: Grading): string {
  const [firstLine = ""] = error?.text.split("\n", 1) ?? [];
  return keyOf([message?.key, firstLine.slice(0, 300).replace(NAMES_AND_NUMBERS, "")].join());
}
