/** What the runner and the test framework in the isolate say to each other, as JSON. */

/** The learner's code, among the modules and in stack traces. */
export const SOLUTION = "solution";

/** What a test file has without importing it. No other code can reach these. */
export const TEST_GLOBALS = [
  ...["describe", "fdescribe", "xdescribe", "test", "xtest", "it", "fit", "xit"],
  ...["beforeAll", "beforeEach", "afterEach", "afterAll", "expect", "jest", "vi"],
];

export interface TestPlan {
  /** The name that tests import the solution by. */
  module: string;
  /** The modules that the solution may import. */
  given: string[];
  file: string;
  /** Without it, the file's tests are listed. */
  test?: string;
  maxChars: number;
  keptOutputChars: number;
}

/** How an error begins that goes on to name a built-in. */
export const TAMPERED = "A built-in that assertions rely on was changed: ";

export interface Failed {
  kind: "assertion" | "error";
  text: string;
  stack: string;
  expected?: string;
  actual?: string;
}

export type Conclusion =
  | Failed
  | { kind: "passed" }
  | { kind: "listed"; tests: { name: string; stack: string }[] }
  | { kind: "unsettled" | "exited" | "output" };

/**
 * Takes a TestPlan at first, and then nothing. Microtasks drain between calls. It returns "" until
 * it can return `{conclusion, output}`.
 */
export type Resume = (plan?: string) => string;
