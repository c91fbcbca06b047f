/**
 * What a recorder writes: each step of `core/tracing/trace.ts` as JSON, then STEP_END. So the text of
 * a program that was killed is good up to its last STEP_END, and the judge need parse none of it.
 */
export const STEP_END: string = ",\n";

/** A runner sends all but the end of a long trace ahead of its outcome, so that no reply is long. */
export const PIECE_CHARS: number = 128 * 1024;

/** Written last by a recorder that stops its program at a limit. The outcome's ending is then void. */
export const CUT: string = "cut";
