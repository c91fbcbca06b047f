/** Where each control leads. The place after the last step is the end, which shows the result. */
import { refOf } from "#core/tracing/heap.ts";
import type { Replay, State } from "#core/tracing/replay.ts";
import type { TracedValue } from "#core/tracing/trace.ts";
import { nearest, type Call, type Direction, type Outline } from "./outline.ts";

export interface Run {
  replay: Replay;
  outline: Outline;
}

export interface Variable {
  name: string;
  /** Its frame's. */
  calledAt: number;
}

/** The next or the previous step that is not inside a call made from here. */
export function over({ outline }: Run, index: number, direction: Direction): number {
  const call = outline.calls[index];
  if (!call) return index + direction;
  const own = nearest(call.steps, index, direction);
  if (own !== undefined) return own;
  if (direction < 0) return index - 1;
  // The file's own code ends before a test calls the learner's function.
  return call.parent && call.leftAt === undefined ? outline.calls.length : index + 1;
}

/** The step at which this call returns; from there, the one after. */
export function out({ outline }: Run, index: number): number {
  const leftAt = outline.calls[index]?.leftAt ?? outline.calls.length;
  return leftAt === index ? index + 1 : leftAt;
}

/** What a step's changes are measured from: the line before it, with all that the line called. */
export function stepBefore({ outline }: Run, index: number): number {
  return nearest(outline.calls[index]?.steps, index, -1) ?? index - 1;
}

/** A step that gives the variable a value, or changes anything inside that value. */
export function changeOf(
  { replay, outline }: Run,
  { name, calledAt }: Variable,
  index: number,
  direction: Direction,
): number | undefined {
  const call: Call = outline.calls[calledAt] ?? outline.file;
  const lastAlive = call.leftAt ?? outline.calls.length - 1;
  const from = direction > 0 ? index : Math.min(index, lastAlive + 1);
  const state = replay.stateAt(direction > 0 ? from : from - 1);
  const value = state.frames.find((frame) => frame.calledAt === calledAt)?.variables.get(name);
  const lists = [...within(value, state)].map((id) => outline.changes.get(id));
  let best: number | undefined;
  for (const list of [call.assignments.get(name), ...lists]) {
    const found = nearest(list, from, direction);
    if (found === undefined || found > lastAlive) continue;
    if (best === undefined || (best - found) * direction > 0) best = found;
  }
  return best;
}

/** The ids of all the objects that a value leads to. */
function within(value: TracedValue | undefined, { objects }: State): Set<number> {
  const ids = new Set<number>();
  const add = (one: TracedValue | undefined): void => {
    const id = refOf(one);
    if (id !== undefined) ids.add(id);
  };
  add(value);
  for (const id of ids) {
    objects[id]?.items.forEach(add);
    objects[id]?.entries.forEach((entry) => entry.forEach(add));
  }
  return ids;
}
