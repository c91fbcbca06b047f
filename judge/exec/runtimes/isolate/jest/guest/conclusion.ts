/** How a request ends, and what it printed. The first conclusion stands. */
import type { Conclusion, Failed, TestPlan } from "../plan.ts";
import { clip, isObject, NativeError, toText } from "./built-ins.ts";

const { stringify } = JSON;
const { setPrototypeOf } = Reflect;
// Only a recorded run has it.
const { $onPrint } = globalThis as { $onPrint?: (text: string) => void };
const TEXT_CHARS = 2000;
const STACK_CHARS = 16_000;

export type Values = Pick<Failed, "expected" | "actual">;

let limits: Pick<TestPlan, "maxChars" | "keptOutputChars">;
let concluded = "";
let output = "";
let printed = 0;
let awaited = 0;
let lastAssertion: { error: unknown; values: Values } | undefined;

export function limitOutput(plan: typeof limits): void {
  limits = plan;
}

export function print(text: string): void {
  $onPrint?.(text);
  if (printed < limits.keptOutputChars) output += clip(text, limits.keptOutputChars);
  printed += text.length;
  if (printed <= limits.maxChars) return;
  conclude({ kind: "output" });
  throw new RangeError("Too much output");
}

export function conclude(conclusion: Conclusion): void {
  // Or a `toJSON` that was added to Object.prototype would speak for it.
  setPrototypeOf(conclusion, null);
  concluded ||= stringify(conclusion);
}

/** Empty until there is a conclusion. */
export function report(): string {
  return concluded && `{"conclusion":${concluded},"output":${stringify(output)}}`;
}

/** Should this error end the test, it was an assertion that didn't hold. */
export function noteAssertion(error: unknown, values: Values): void {
  lastAssertion = { error, values };
}

export function stackHere(): string {
  return toText(new NativeError().stack);
}

/** `caller` is the stack of a test that is no longer on the error's own. */
export function fail(error: unknown, caller = ""): void {
  const values = lastAssertion?.error === error ? lastAssertion?.values : undefined;
  let text = "Error";
  let stack = "";
  let isAssertion = values !== undefined;
  try {
    isAssertion ||= isObject(error) && error.code === "ERR_ASSERTION";
    text = toText(isAssertion && isObject(error) ? error.message : error);
    if (isObject(error)) stack = toText(error.stack);
  } catch {
    // What was thrown refuses to become text.
  }
  conclude({
    kind: isAssertion ? "assertion" : "error",
    text: clip(text, TEXT_CHARS),
    stack: `${clip(stack, -STACK_CHARS)}\n${caller}`,
    expected: values?.expected && clip(values.expected, TEXT_CHARS),
    actual: values?.actual && clip(values.actual, TEXT_CHARS),
  });
}

/** The test is not over until the result has been called. */
export function hold(): () => void {
  let isHeld = true;
  awaited++;
  return () => {
    if (isHeld) awaited--;
    isHeld = false;
  };
}

export function isAwaiting(): boolean {
  return awaited > 0;
}
