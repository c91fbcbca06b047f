import { refOf, type HeapObject } from "#core/tracing/heap.ts";
import type { State } from "#core/tracing/replay.ts";
import type { TracedValue } from "#core/tracing/trace.ts";
import { nodeKindOf, nodeValueOf } from "./nodes.ts";

const SHOWN_ITEMS = 6;
const BRACKETS = { list: "[]", tuple: "()", set: "{}", map: "{}", instance: "{}", function: "()" };

/** What it takes to write a value as its language does. */
export interface Heap extends Pick<State, "objects"> {
  isPython: boolean;
}

export function objectOf(
  value: TracedValue | undefined,
  { objects }: Pick<State, "objects">,
): HeapObject | undefined {
  return objects[refOf(value) ?? -1];
}

/** On one line. Objects are opened to the given depth. */
export function textOf(value: TracedValue | undefined, heap: Heap, depth = 2): string {
  if (value === undefined) return "";
  if (value === null) return heap.isPython ? "None" : "null";
  if (typeof value === "boolean" && heap.isPython) return value ? "True" : "False";
  if (typeof value !== "object") return JSON.stringify(value);
  if ("text" in value) return value.text;
  if ("start" in value) return `${JSON.stringify(value.start)}…`;
  const object = objectOf(value, heap);
  return object ? objectText(object, heap, depth) : "…";
}

function objectText(object: HeapObject, heap: Heap, depth: number): string {
  const { kind, name = "", items, entries } = object;
  if (kind === "function") return `${name}()`;
  const inner = (value: TracedValue | undefined): string => textOf(value, heap, depth - 1);
  if (depth > 0 && nodeKindOf(object)) return `${name}(${inner(nodeValueOf(object))})`;
  const count = sizeOf(object);
  if (kind === "set" && count === 0) return heap.isPython ? "set()" : "Set {}";
  const parts: string[] = depth > 0 ? items.slice(0, SHOWN_ITEMS).map(inner) : [];
  for (const [key, value] of depth > 0 ? entries.values() : []) {
    if (parts.length >= SHOWN_ITEMS) break;
    const label = kind === "instance" && typeof key === "string" ? key : inner(key);
    parts.push(value === undefined ? label : `${label}: ${inner(value)}`);
  }
  if (parts.length < count) parts.push("…");
  const brackets = BRACKETS[kind];
  return `${name}${brackets.charAt(0)}${parts.join(", ")}${brackets.charAt(1)}`;
}

export function sizeOf({ size, items, entries }: HeapObject): number {
  return size ?? items.length + entries.size;
}

export function shortened(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1)}…` : text;
}
