import type { CellRead, Step, VariableChange } from "#core/tracing/trace.ts";
import type { Activation, Layout, Reader, Routine, Site } from "../probe.ts";
import type { Heap } from "./heap.ts";
import { ABSENT, isObject, type Realm } from "./realm.ts";

const NOWHERE: Site = { line: 1, names: [], loops: [] };

/** What a call needs of the recorder. */
export interface Keeper {
  layout: Layout;
  realm: Realm;
  heap: Heap;
  surface(call: Call): void;
  write(call: Call, step: Step): void;
  leave(call: Call, result: unknown, hasFailed?: boolean): void;
  noteRead(read: CellRead, replaced?: CellRead): void;
  noteValue(value: unknown): void;
}

/** One call of a recorded function: its variables as they were shown, and the writes it began. */
export class Call implements Activation {
  readonly routine: Routine;
  readonly around: Call | undefined;
  /** Its place on the stack, or -1. */
  depth = -1;
  site = NOWHERE;
  /** The site of its last step. */
  stepped = NOWHERE;
  private readonly recorder: Keeper;
  private readonly borrowed: (() => unknown)[];
  private reader: Reader = () => [];
  private shownNames: string[] = [];
  private shown: unknown[] = [];
  private shownBorrowed: unknown[] = [];
  private readonly held: unknown[] = [];
  private readonly lastReads: (CellRead | undefined)[] = [];
  private writes: [owner: object, key: unknown][] = [];
  private paths: Reader[] = [];
  private result: unknown;
  private hasFailed = false;

  constructor(
    recorder: Keeper,
    routine: Routine,
    around: Call | undefined,
    borrowed: (() => unknown)[],
  ) {
    this.recorder = recorder;
    this.routine = routine;
    this.around = around;
    this.borrowed = borrowed;
  }

  step(site: number, read: Reader): void {
    this.recorder.surface(this);
    this.settle();
    if (this.writes.length > 0) this.writes = [];
    if (this.paths.length > 0) this.paths = [];
    this.reach(site, read);
    this.stepped = this.site;
    this.recorder.write(this, { line: this.site.line });
  }

  reach(site: number, read: Reader): void {
    this.site = this.recorder.layout.sites[site] as Site;
    this.reader = read;
    if (this.stepped === NOWHERE) this.stepped = this.site;
  }

  hold(slot: number, owner: unknown): unknown {
    return (this.held[slot] = owner);
  }

  read(slot: number, key: unknown): unknown {
    const { heap, layout } = this.recorder;
    const owner = this.held[slot];
    let read: CellRead | undefined;
    let outer: CellRead | undefined;
    if (typeof key !== "number" && typeof key !== "string") {
      // No cell has such a key.
    } else if (typeof owner === "string") {
      const holder = layout.holders[slot];
      if (typeof holder === "number") outer = this.lastReads[holder];
      if (typeof holder === "string") read = [holder, heap.encode(key)];
      else if (outer) read = [...outer, heap.encode(key)];
    } else {
      const copy = heap.copies.get(owner as object);
      if (copy) read = [copy.id, heap.encode(copy.kind === "list" ? indexOf(key) : String(key))];
    }
    this.lastReads[slot] = read;
    if (read) this.recorder.noteRead(read, outer);
    return key;
  }

  write(slot: number, key: unknown): unknown {
    this.change(this.held[slot], key);
    return key;
  }

  change(owner: unknown, key: unknown): unknown {
    // Before the write is done, a call may show the object for the first time.
    if (isObject(owner)) this.writes.push([owner, key]);
    return owner;
  }

  changeAt(path: Reader): void {
    this.paths.push(path);
  }

  give(value: unknown): unknown {
    this.hasFailed = false;
    return (this.result = value);
  }

  fail(error: unknown): unknown {
    this.hasFailed = true;
    return (this.result = error);
  }

  pause(value?: unknown): unknown {
    if (this.around) this.recorder.leave(this, value);
    return value;
  }

  resume(value: unknown): unknown {
    this.recorder.surface(this);
    return value;
  }

  leave(): void {
    this.recorder.leave(this, this.result, this.hasFailed);
  }

  /** It has left the stack. If it comes back, all its variables are new. */
  forget(): void {
    this.depth = -1;
    this.shownNames = [];
    this.shown = [];
    this.shownBorrowed = [];
  }

  values(): unknown[] {
    return [...this.reader(), ...this.borrowed.map(valueOf), ...(this.around?.shown ?? [])];
  }

  /** Looks at what its statement has written so far. */
  settle(): void {
    const { heap, realm } = this.recorder;
    for (const [owner, key] of this.writes) {
      const copy = heap.copies.get(owner);
      if (copy) heap.compareField(copy, key);
    }
    for (const path of this.paths) {
      const found = valueOf(path);
      const [root, ...keys] = Array.isArray(found) ? (found as unknown[]) : [];
      let owner = root;
      for (const key of keys) {
        const copy = heap.copies.get(owner as object);
        if (copy) heap.compareField(copy, key);
        owner = isObject(key) ? undefined : realm.field(owner, key as PropertyKey);
      }
    }
  }

  compareVariables(changes: VariableChange[]): void {
    const { depth, shownNames, shown, shownBorrowed, borrowed } = this;
    if (depth < 0) return;
    for (let at = 0; at < borrowed.length; at++) {
      const name = this.routine.borrowed[at] as string;
      let value = valueOf(borrowed[at] as () => unknown);
      if (name === "this" && (!isObject(value) || value === this.recorder.realm.builtIns.global))
        value = ABSENT;
      const before = at < shownBorrowed.length ? shownBorrowed[at] : ABSENT;
      shownBorrowed[at] = value;
      if (!Object.is(value, before)) changes.push(this.changeOf(name, value));
    }
    const { names } = this.site;
    const values = this.reader();
    for (let at = 0; at < shownNames.length; at++) {
      const name = shownNames[at] as string;
      if (name !== names[at] && !names.includes(name)) changes.push([depth, name]);
    }
    for (let at = 0; at < names.length; at++) {
      const name = names[at] as string;
      const was = name === shownNames[at] ? at : shownNames.indexOf(name);
      if (was < 0 || !Object.is(values[at], shown[was]))
        changes.push(this.changeOf(name, values[at]));
    }
    this.shownNames = names;
    this.shown = values;
  }

  private changeOf(name: string, value: unknown): VariableChange {
    if (value === ABSENT) return [this.depth, name];
    const encoded = this.recorder.heap.encode(value);
    if (typeof value === "object") this.recorder.noteValue(value);
    return [this.depth, name, encoded];
  }
}

function valueOf(read: () => unknown): unknown {
  try {
    return read();
  } catch {
    return ABSENT;
  }
}

/** `for…in` gives a list's indexes as text. */
function indexOf(key: string | number): string | number {
  return typeof key === "string" && /^\d+$/.test(key) ? Number(key) : key;
}
