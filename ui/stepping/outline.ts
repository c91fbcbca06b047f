/** A trace's calls, visits and changes, indexed once, so that no jump has to walk the steps. */
import { leavesFrame } from "#core/tracing/replay.ts";
import type { Step } from "#core/tracing/trace.ts";

export interface Call {
  /** Undefined for the file's own code. */
  name: string | undefined;
  /** The step that entered it, as a frame's `calledAt`. */
  at: number;
  /** The step that left it, unless the trace ended first. */
  leftAt?: number;
  parent?: Call;
  /** Its place among its parent's children. */
  place: number;
  children: Call[];
  /** Those at which it is the innermost. */
  steps: number[];
  /** By variable, the steps that gave it a value. */
  assignments: Map<string, number[]>;
}

export interface Outline {
  file: Call;
  callCount: number;
  /** The innermost, at each step. */
  calls: Call[];
  /** By line, the steps that stand at it. */
  visits: Map<number, number[]>;
  /** By object, the steps that changed it. */
  changes: Map<number, number[]>;
  prints: boolean;
}

export function outlineOf(steps: readonly Step[]): Outline {
  const file = callOf(undefined, -1);
  const outline: Outline = {
    file,
    callCount: 0,
    calls: [],
    visits: new Map(),
    changes: new Map(),
    prints: steps.some(({ printed }) => printed),
  };
  const stack = [file];
  for (const [index, step] of steps.entries()) {
    let call = stack.at(-1) ?? file;
    if (step.call !== undefined) {
      call = callOf(step.call, index, call);
      stack.push(call);
      outline.callCount++;
    }
    call.steps.push(index);
    outline.calls.push(call);
    for (const [depth, name] of step.variables ?? []) note(stack[depth]?.assignments, name, index);
    for (const { id } of step.objects ?? []) note(outline.changes, id, index);
    // Leaving a function is still the visit that the step before began.
    if (!leavesFrame(step)) note(outline.visits, step.line, index);
    else if (call !== file) {
      call.leftAt = index;
      stack.pop();
    }
  }
  return outline;
}

function callOf(name: string | undefined, at: number, parent?: Call): Call {
  const place = parent?.children.length ?? 0;
  const call = { name, at, parent, place, children: [], steps: [], assignments: new Map() };
  parent?.children.push(call);
  return call;
}

function note<Key>(lists: Map<Key, number[]> | undefined, key: Key, index: number): void {
  const list = lists?.get(key);
  if (list) list.push(index);
  else lists?.set(key, [index]);
}

export type Direction = 1 | -1;

/** Of steps in rising order, the nearest after or before this one. */
export function nearest(
  steps: readonly number[] = [],
  index: number,
  direction: Direction,
): number | undefined {
  const bound = direction > 0 ? index + 1 : index;
  let [low, high] = [0, steps.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((steps[middle] ?? 0) < bound) low = middle + 1;
    else high = middle;
  }
  return steps[direction > 0 ? low : low - 1];
}
