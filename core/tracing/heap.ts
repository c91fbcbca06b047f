import type { ObjectChange, ObjectKind, TracedValue } from "./trace.ts";

export interface HeapObject {
  id: number;
  kind: ObjectKind;
  name: string | undefined;
  /** A list's or a tuple's. */
  items: TracedValue[];
  /** A set's members, a map's entries or an instance's fields, in order, by `keyOf` their key. */
  entries: Map<string, [key: TracedValue, value?: TracedValue]>;
  /** How many items it really has, if some are left out. */
  size: number | undefined;
}

/** The same text for the same value. */
export function keyOf(value: TracedValue): string {
  return JSON.stringify(value);
}

/** The id of the object that a value refers to, if it does. */
export function refOf(value: TracedValue | undefined): number | undefined {
  return typeof value === "object" && value !== null && "ref" in value ? value.ref : undefined;
}

export function emptyObject(id: number, kind: ObjectKind, name: string | undefined): HeapObject {
  return { id, kind, name, items: [], entries: new Map(), size: undefined };
}

export function copyOfObject(object: HeapObject): HeapObject {
  return { ...object, items: object.items.slice(), entries: new Map(object.entries) };
}

export function changeObject(object: HeapObject, change: ObjectChange): void {
  for (const [at, removed, inserted] of change.splice ?? []) {
    object.items.splice(at, removed, ...inserted);
  }
  for (const key of change.remove ?? []) object.entries.delete(keyOf(key));
  for (const entry of change.put ?? []) object.entries.set(keyOf(entry[0]), entry);
  object.size = change.size;
}
