import { Refusal } from "../messages/refusal.ts";
import { MAX_TESTS, type TestSource } from "./problem.ts";

export const MAX_UPLOAD_KB = 4096;
const MAX_INPUTS_MB = 12;
const SUMMARY_CHARACTERS = 200;

/** Visible tests first, and otherwise as they were. */
export function inOrder<T extends TestSource>(tests: T[]): T[] {
  return tests.toSorted(
    (a, b) => Number(a.visibility === "hidden") - Number(b.visibility === "hidden"),
  );
}

/** Refuses a list of tests that is past a limit, or that has a name twice. */
export function checkTestList(tests: TestSource[]): void {
  if (tests.length > MAX_TESTS) {
    const params = { count: tests.length, limit: MAX_TESTS };
    throw new Refusal("too_large", { key: "judge.testCount", params });
  }
  if (tests.reduce((sum, { input }) => sum + input.length, 0) > MAX_INPUTS_MB * 2 ** 20) {
    throw new Refusal("too_large", {
      key: "errors.testsTooLarge",
      params: { limit: MAX_INPUTS_MB },
    });
  }
  const names = new Set<string>();
  for (const { name } of tests) {
    if (names.has(name))
      throw new Refusal(
        "conflict",
        { key: "judge.testNameTaken", params: { name } },
        { field: "name" },
      );
    names.add(name);
  }
}

export function refuseDuplicate(tests: TestSource[], input: string): void {
  const same = tests.find((test) => test.input === input);
  if (same)
    throw new Refusal("conflict", { key: "errors.duplicateTest", params: { name: same.name } });
}

export function shortened(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length).toWellFormed()}…` : text;
}

/** Enough of a test to know it by in a list. */
export function summaryOf(test: TestSource): TestSource {
  const { name, visibility, input, expected, weight, message } = test;
  const short = (text: string): string => shortened(text, SUMMARY_CHARACTERS);
  return {
    name,
    visibility,
    input: short(input),
    expected: expected && short(expected),
    weight,
    message,
  };
}
