/** Keeps a copy of each object that the trace has shown, and says how it changes. */
import { MAX_ITEMS, MAX_NEW_OBJECTS, MAX_TEXT_LENGTH } from "#core/tracing/limits.ts";
import type { ObjectChange, ObjectKind, TracedValue } from "#core/tracing/trace.ts";
import { ABSENT, isObject, lengthOf, ownValue, STAND_INS, type Realm } from "./realm.ts";

/** New objects that would bring more items to one step are left empty, with their size. */
const MAX_NEW_ITEMS = 1_000_000;

export interface Copy {
  object: object;
  id: number;
  kind: ObjectKind;
  name: string | undefined;
  items: unknown[];
  entries: Map<unknown, unknown> | undefined;
  size: number;
  /** Its entry in the coming step. */
  change: ObjectChange | undefined;
}

export class Heap {
  readonly copies = new WeakMap<object, Copy>();
  private readonly realm: Realm;
  private lastId = 0;
  private fresh: Copy[] = [];
  private changed: Copy[] = [];
  private changes: ObjectChange[] = [];

  constructor(realm: Realm) {
    this.realm = realm;
  }

  encode(value: unknown): TracedValue {
    switch (typeof value) {
      case "string":
        if (value.length <= MAX_TEXT_LENGTH) return value;
        return { start: value.slice(0, MAX_TEXT_LENGTH), length: value.length };
      case "number":
        if (Object.is(value, -0)) return { text: "-0" };
        return Number.isFinite(value) ? value : { text: String(value) };
      case "boolean":
        return value;
      case "bigint": {
        // Writing out a huge one would take longer than the program does.
        const isHuge = BigInt.asIntN(3 * MAX_TEXT_LENGTH, value) !== value;
        return { text: isHuge ? "…n" : `${value}n` };
      }
      case "symbol": {
        const text = STAND_INS.includes(value) ? (value.description ?? "") : value.toString();
        return { text: text.slice(0, MAX_TEXT_LENGTH) };
      }
      case "undefined":
        return { text: "undefined" };
      default:
        return isObject(value) ? this.refer(value) : null;
    }
  }

  /** All that has changed since the last time. */
  takeChanges(): ObjectChange[] | undefined {
    if (this.changed.length === 0) return undefined;
    let items = 0;
    // The list grows meanwhile, so the nearest objects come first.
    for (const copy of this.fresh) {
      if (items < MAX_NEW_ITEMS) items += this.compare(copy);
      else if (copy.kind === "list") copy.size = lengthOf(copy.object);
    }
    for (const copy of this.changed) {
      const shown = copy.entries?.size ?? copy.items.length;
      if (copy.change && copy.size > shown) copy.change.size = copy.size;
      copy.change = undefined;
    }
    const { changes } = this;
    this.fresh = [];
    this.changed = [];
    this.changes = [];
    return changes;
  }

  /** Looks at all of an object, and returns how many items that was. */
  compare(copy: Copy): number {
    const { object, kind, items, entries } = copy;
    if (kind === "function") return 0;
    if (!entries) {
      const common = Math.min(items.length, lengthOf(object));
      for (let at = 0; at < common; at++) this.compareItem(copy, at);
      this.compareEnd(copy);
      return copy.items.length;
    }
    const present = new Map<unknown, unknown>();
    for (const [key, value] of this.entriesOf(copy)) {
      if (present.size === MAX_ITEMS) break;
      present.set(key, value);
    }
    for (const key of entries.keys()) if (!present.has(key)) this.setEntry(copy, key, ABSENT);
    for (const [key, value] of present) this.setEntry(copy, key, value);
    this.resize(copy, kind === "instance" ? Object.keys(object).length : sizeOf(copy));
    return present.size;
  }

  /** Looks at what a write of this key can have changed. */
  compareField(copy: Copy, key: unknown): void {
    // Only the program's own `toString` knows what such a key means.
    if (isObject(key)) return void this.compare(copy);
    if (typeof key === "symbol") return;
    if (copy.kind === "list") {
      this.compareEnd(copy);
      const at = Number(key);
      if (Number.isInteger(at) && at >= 0 && at < copy.items.length) this.compareItem(copy, at);
    } else if (copy.kind === "instance") {
      const name = String(key);
      const isShown = Object.prototype.propertyIsEnumerable.call(copy.object, name);
      const before = copy.entries?.size ?? 0;
      this.setEntry(copy, name, isShown ? ownValue(copy.object, name) : ABSENT);
      // Counting the fields again would take as long as there are many.
      const isLeftOut = isShown && !copy.entries?.has(name);
      const size = copy.size + (copy.entries?.size ?? 0) - before;
      this.resize(copy, isLeftOut ? Math.max(size, MAX_ITEMS + 1) : size);
    }
  }

  /** Of a set or a map. */
  compareKey(copy: Copy, key: unknown): void {
    const { object, kind } = copy;
    const isIn = (kind === "set" ? Set : Map).prototype.has.call(object, key);
    const value: unknown = kind === "map" ? Map.prototype.get.call(object, key) : undefined;
    this.setEntry(copy, key === 0 ? 0 : key, isIn ? value : ABSENT);
    this.resize(copy, sizeOf(copy));
  }

  /** After a list has grown or shrunk at its end. */
  compareEnd(copy: Copy): void {
    const length = lengthOf(copy.object);
    const [had, has] = [copy.items.length, Math.min(length, MAX_ITEMS)];
    if (has < had) this.splice(copy, has, had - has, 0);
    if (has > had) this.splice(copy, had, 0, has - had);
    this.resize(copy, length);
  }

  /** After items were taken out of a list or put into it, here. */
  splice(copy: Copy, at: number, removed: number, added: number): void {
    const { items, object } = copy;
    if (at > items.length) return;
    const count = Math.min(added, MAX_ITEMS - at);
    const gone = count < added ? items.length - at : Math.min(removed, items.length - at);
    const inserted: unknown[] = [];
    for (let next = 0; next < count; next++) inserted.push(ownValue(object, at + next));
    if (at === 0 && gone === 1 && count === 0) items.shift();
    else items.splice(at, gone, ...inserted);
    const encoded = inserted.map((item) => this.encode(item));
    (this.changeOf(copy).splice ??= []).push([at, gone, encoded]);
  }

  private compareItem(copy: Copy, at: number): void {
    const item = ownValue(copy.object, at);
    if (Object.is(item, copy.items[at])) return;
    copy.items[at] = item;
    (this.changeOf(copy).splice ??= []).push([at, 1, [this.encode(item)]]);
  }

  private setEntry(copy: Copy, key: unknown, value: unknown): void {
    const entries = copy.entries as Map<unknown, unknown>;
    const wasIn = entries.has(key);
    if (value === ABSENT) {
      if (!entries.delete(key)) return;
      // Within one change, removals come first.
      if (copy.change?.put) copy.change = undefined;
      (this.changeOf(copy).remove ??= []).push(this.encode(key));
    } else if (wasIn ? !Object.is(entries.get(key), value) : entries.size < MAX_ITEMS) {
      entries.set(key, value);
      (this.changeOf(copy).put ??= []).push(
        copy.kind === "set" ? [this.encode(key)] : [this.encode(key), this.encode(value)],
      );
    }
  }

  private entriesOf({ object, kind }: Copy): Iterable<[unknown, unknown]> {
    if (kind === "map") return Map.prototype.entries.call(object);
    if (kind === "set") return Set.prototype.values.call(object).map((key) => [key, undefined]);
    return Iterator.from(Object.keys(object)).map((key) => [key, ownValue(object, key)]);
  }

  private resize(copy: Copy, size: number): void {
    if (size === copy.size) return;
    copy.size = size;
    this.changeOf(copy);
  }

  private changeOf(copy: Copy): ObjectChange {
    if (copy.change) return copy.change;
    copy.change = { id: copy.id };
    this.changed.push(copy);
    this.changes.push(copy.change);
    return copy.change;
  }

  private refer(object: object): TracedValue {
    const known = this.copies.get(object);
    if (known) return { ref: known.id };
    const text = this.realm.textOf(object);
    if (text !== undefined) return { text: text.slice(0, MAX_TEXT_LENGTH) };
    if (this.fresh.length === MAX_NEW_OBJECTS) return { text: "…" };
    const kind = this.realm.kindOf(object);
    const name = this.realm.nameOf(object)?.slice(0, MAX_TEXT_LENGTH);
    const entries = kind === "list" ? undefined : new Map();
    const id = ++this.lastId;
    const copy: Copy = { object, id, kind, name, items: [], entries, size: 0, change: undefined };
    this.copies.set(object, copy);
    this.fresh.push(copy);
    Object.assign(this.changeOf(copy), { kind, name });
    return { ref: id };
  }
}

function sizeOf({ object, kind }: Copy): number {
  return Reflect.get((kind === "set" ? Set : Map).prototype, "size", object);
}
