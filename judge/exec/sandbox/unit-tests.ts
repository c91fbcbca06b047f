/**
 * How a runner is asked for unit tests. It loads a `CallSpec` that has `unit`, and each input is a
 * `UnitRequest`, served from a fresh state. It answers with a `returned` ending whose JSON is a
 * `Found` or a `Ran`. Limits, exits and crashes end a request as they end any call.
 */
import { z } from "zod";
import { clipped } from "./protocol.ts";

export type UnitRequest =
  /** Runs a file's top level, and lists its tests but for those that it skips. */
  | { file: string }
  /** Runs one of them. Only a pass repeats the token, so a program can't print or write one. */
  | { file: string; test: string; token: string };

const lineSchema = z.int().positive().optional().catch(undefined);

const failureSchema = z.object({
  kind: z.enum([
    "assertion", // It didn't hold.
    "error",
    "missing", // The solution doesn't define a name.
    "tampered", // The solution replaced a part of the tests or of their framework.
  ]),
  /** `ZeroDivisionError: division by zero`, the framework's own words, or that name or part. */
  text: clipped(2000),
  /** The statement of the test that failed, as it is written. */
  assertion: clipped(1000).optional(),
  /** As the language prints them, where the assertion compared two values. */
  expected: clipped(2000).optional(),
  actual: clipped(2000).optional(),
  /** In the solution: where it threw, or else where what the assertion called is defined. */
  line: lineSchema,
  /** The solution's own frames only. */
  trace: clipped(4000).optional(),
  /** The innermost place in a test file, as for one that can't be compiled. */
  place: z.object({ file: clipped(200), line: lineSchema }).optional(),
});
export type TestFailure = z.infer<typeof failureSchema>;

const foundTestSchema = z.object({
  /** Unique in its file, the same on every run, and fit to be shown: `area › of a square`. */
  name: z.string(),
  /** What it is asked for by, where its name could change with the solution. */
  id: z.string().optional(),
  /** Where its definition begins. Comments above that give its weight and its message. */
  line: lineSchema,
});

export const foundSchema = z.union([
  z.object({ tests: z.array(foundTestSchema) }),
  z.object({ failure: failureSchema }),
]);
export type Found = z.infer<typeof foundSchema>;

export const ranSchema = z.union([
  z.object({ passed: z.string() }),
  /** It skipped itself. With the reference that leaves it out; with a solution it is no pass. */
  z.object({ skipped: z.literal(true) }),
  z.object({ failure: failureSchema }),
]);
export type Ran = z.infer<typeof ranSchema>;
