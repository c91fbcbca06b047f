import type { Counterexample, Grading, TestResult } from "#core/judging/grading.ts";

/** Of returned values and printed text, for all of a judging's tests together. */
const DETAIL_BYTES = 256 * 1024;
/** Of errors and messages, which a program that prints a lot must not crowd out. */
const COMPLAINT_BYTES = 64 * 1024;

export function withBoundedDetail(grading: Grading): Grading {
  return { ...grading, tests: grading.tests.map(boundingInTurn()) };
}

export function withBoundedResult(found: Counterexample): Counterexample {
  return { ...found, result: boundingInTurn()(found.result) };
}

/** The results that it is given share one allowance, and the first come first. */
function boundingInTurn(): (test: TestResult) => TestResult {
  const [fitsDetail, fitsComplaint] = [roomFor(DETAIL_BYTES), roomFor(COMPLAINT_BYTES)];
  return ({ actual, transcript, output, staffNote, assertion, error, message, ...test }) => {
    const worthKeeping = test.visibility === "visible" || test.verdict !== "accepted";
    const [detail, complaint] = [
      { actual, transcript, output, staffNote, assertion },
      { error, message },
    ];
    return {
      ...test,
      ...(worthKeeping && fitsDetail(detail) ? detail : { output: "" }),
      ...((error ?? message) && fitsComplaint(complaint) && complaint),
    };
  };
}

/** Counts bytes as they are stored: JSON takes six for a control character. */
function roomFor(bytes: number): (part: object) => boolean {
  let room = bytes;
  return (part) => {
    const size = Buffer.byteLength(JSON.stringify(part));
    if (size > room) return false;
    room -= size;
    return true;
  };
}
