/** What an instrumented program calls, and what the instrumenter knows of it beforehand. */

/** Around each insertion, so that a function can still give its text as it was written. */
export const INSERTED = { start: " /*<mizan*/", end: "/*mizan>*/" };

/** A place where a step can begin. */
export interface Site {
  line: number;
  /** Of the variables that its reader gives. */
  names: string[];
  /** The lines of its function's loops that it is in, outermost first. */
  loops: number[];
}

export interface Routine {
  name: string;
  line: number;
  /** `this`, and the variables of the functions around it, as far as it mentions them. */
  borrowed: string[];
}

export interface Layout {
  sites: Site[];
  routines: Routine[];
  /** Variables that are made global by being assigned. */
  undeclared: string[];
  /** By slot, for reads in strings: the variable that is indexed, or the slot that gave the string. */
  holders: (string | number | null)[];
}

export type Reader = () => unknown[];

/** One call of a function, or the top level. A method that is given a value returns it. */
export interface Activation {
  step(site: number, read: Reader): void;
  /** The end of the body, which is no step. */
  reach(site: number, read: Reader): void;
  /** `a[i]` holds `a` in a slot, and then reads or writes `i`. */
  hold(slot: number, owner: unknown): unknown;
  read(slot: number, key: unknown): unknown;
  write(slot: number, key: unknown): unknown;
  /** Before `owner.key` is written. */
  change(owner: unknown, key: unknown): unknown;
  /** The same, where the write's text can't be touched: an object, and the keys that lead on. */
  changeAt(path: Reader): void;
  /** What is about to be returned. */
  give(value: unknown): unknown;
  fail(error: unknown): unknown;
  /** Around `await` and `yield`. */
  pause(value?: unknown): unknown;
  resume(value: unknown): unknown;
  leave(): void;
}

export interface Probe<Own extends Activation = Activation> {
  top: Own;
  /** `around` is the call that made the function. A `borrowed` one throws in its dead zone. */
  enter(routine: number, around: Own, borrowed: (() => unknown)[], site: number, read: Reader): Own;
  print(text: string): void;
}

type Shared = "Array" | "Date" | "Function" | "Int8Array" | "Map" | "Object" | "Proxy" | "Reflect";

/** What a probe needs of the program's context, whose global object it may not touch itself. */
export interface BuiltIns extends Pick<typeof globalThis, Shared | "RegExp" | "Set"> {
  global: object;
  setProbe: (probe: unknown) => void;
  setGlobal(name: string, value: unknown): void;
  globalNamed(name: string, otherwise: unknown): unknown;
}

export type Install = (
  isTraced: boolean,
  layout: string,
  memory: SharedArrayBuffer,
  builtIns: BuiltIns,
) => void;

/** The memory that a probe shares with its runner: these integers, then its text. */
export const HEADER = { length: 0, isStopped: 1, line: 2, phase: 3 };
export const HEADER_BYTES = 16;
/** What the runner tells a profiler. */
export const PHASE = { waiting: 0, watching: 1, over: 2 };
