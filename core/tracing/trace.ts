/**
 * A recorded run. A step is a moment at which the program stands at one of the learner's own lines.
 * It holds only what has changed since the step before, so the state at a step is that of all steps up
 * to it, itself included.
 *
 * - A plain step: `line` is about to run. Its changes are the work of the line before.
 * - `call`: a function has been entered, and `line` is its first. Its frame is pushed before the
 *   step's changes are applied, and they hold its arguments.
 * - `return` or `throw`: the innermost frame is being left at `line`. It is still there at this step,
 *   and gone at the next. An error gives a `throw` for each frame that it leaves, and none where it is
 *   caught. A generator returns at each `yield`, and is called again when it goes on.
 *
 * Frame 0 holds the file's own variables. It is there from the start, and is never called or left: a
 * `return` or `throw` in it only shows the state in which the file's own code ended.
 */
export interface Trace {
  steps: Step[];
  /** The program went on after the last step, or ran out of time or memory there. */
  truncated: boolean;
}

export interface Step {
  /** From 1, in the source as it was sent. */
  line: number;
  /** The function's name. */
  call?: string;
  /** With `call`: those of its variables that are no arguments, but come from the code around it. */
  outer?: string[];
  return?: TracedValue;
  /** The error's type and message. */
  throw?: string;
  variables?: VariableChange[];
  /** In any order. Whatever a value refers to is described at that step or an earlier one. */
  objects?: ObjectChange[];
  /** As a terminal shows it, with each typed line where it was read. */
  printed?: string;
  /** In the order in which they were read. */
  read?: CellRead[];
}

/**
 * `null` is Python's `None` too. `ref` is an object's id. `text` is shown as it is, with no quotes:
 * `undefined`, `1.0`, `NaN`, a huge integer, a generator. `start` is that of a long string.
 */
export type TracedValue =
  | string
  | number
  | boolean
  | null
  | { ref: number }
  | { text: string }
  | { start: string; length: number };

/** Frames count from the outermost, which is 0. With no value, the variable is gone. */
export type VariableChange = [frame: number, name: string, value?: TracedValue];

export type ObjectKind = "list" | "tuple" | "set" | "map" | "instance" | "function";

/** The fields apply in this order. */
export interface ObjectChange {
  /** Counts from 1, and is never given to a second object. */
  id: number;
  /** The object is new, or is described afresh. It starts empty. */
  kind?: ObjectKind;
  /** With `kind`: a function's name, or the class's, unless that is the language's plain one. */
  name?: string;
  /** Of a list or a tuple, one after another. */
  splice?: [at: number, removed: number, inserted: TracedValue[]][];
  /** A set's members, a map's keys or an instance's fields. */
  remove?: TracedValue[];
  /** A new key comes last. A set's members have no value. */
  put?: [key: TracedValue, value?: TracedValue][];
  /** How many items it really has, on each change while some are left out. */
  size?: number;
}

/**
 * An index or a key that was looked up in an object, by its id, or in a string, by the name of the
 * variable that holds it. Indexes count from the start. A string has no id, so a read in one that was
 * itself just looked up goes on from there: `board[r][c]` is `[board, r, c]` where rows are strings,
 * and `[board, r]` then `[row, c]` where they are lists.
 */
export type CellRead = [of: number | string, ...keys: TracedValue[]];
