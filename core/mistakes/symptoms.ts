import type { Verdict } from "../judging/verdict.ts";

/** Of a test. Any other mark is a failure too, and says what was answered. */
export const PASSES = "";
export const FAILS = "x";

/** Whether a program fails each input, by the input's key. Null where it could not be tried. */
export type Trials = Record<string, boolean | null>;

/** How a program fails. A mistake is known again by these, also on another version of its problem. */
export interface Symptoms {
  verdict: Verdict;
  /** A mark for each test that was run, by the test's key. */
  tests: Record<string, string>;
  inputs: Trials;
}

/** Whether nothing that both were tried on tells them apart. */
export function agree(a: Symptoms, b: Symptoms): boolean {
  return (
    a.verdict === b.verdict &&
    inBoth(a.tests, b.tests).every((marks) => marksAgree(...marks)) &&
    trialsAgree(a.inputs, b.inputs)
  );
}

export function trialsAgree(a: Trials, b: Trials): boolean {
  return inBoth(a, b).every(([one, other]) => one === other);
}

/** Whether they agree, and something fails both. */
export function failAlike(a: Symptoms, b: Symptoms): boolean {
  const shared = [...inBoth(a.tests, b.tests), ...inBoth(a.inputs, b.inputs)];
  return agree(a, b) && shared.some(([mark]) => mark !== PASSES && mark !== false);
}

function marksAgree(a: string, b: string): boolean {
  return a === b || (a !== PASSES && b !== PASSES && (a === FAILS || b === FAILS));
}

function inBoth<Mark>(
  a: Record<string, Mark | null>,
  b: Record<string, Mark | null>,
): [Mark, Mark][] {
  return Object.entries(a).flatMap(([key, one]) => {
    const other = b[key] ?? null;
    return one === null || other === null ? [] : [[one, other] as [Mark, Mark]];
  });
}
