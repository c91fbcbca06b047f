/** Finds the cell of a list or a grid that the program has just looked at. */
import { keyOf, refOf, type HeapObject } from "#core/tracing/heap.ts";
import type { Frame } from "#core/tracing/replay.ts";
import type { CellRead, Step } from "#core/tracing/trace.ts";

/** A grid's cell stays marked while the lines after the read work on what they found. */
const REMEMBERED_STEPS = 40;

export interface Cell {
  row: number;
  col: number;
}

export interface Reads {
  /** By the line that has just run. */
  fresh: CellRead[];
  /** The newest comes first. */
  recent: CellRead[];
}

export function readsAt(steps: readonly Step[], index: number): Reads {
  const remembered = steps.slice(Math.max(index - REMEMBERED_STEPS, 0), index + 1);
  return {
    fresh: steps[index]?.read ?? [],
    recent: remembered.flatMap(({ read = [] }) => read).reverse(),
  };
}

/** Each by `keyOf`. A string is known by its variable's name. */
export function keysRead({ fresh }: Reads, of: number | string): Set<string> {
  return new Set(
    fresh.flatMap(([one, key]) => (one === of && key !== undefined ? keyOf(key) : [])),
  );
}

export function cellRead({ recent }: Reads, grid: HeapObject, frame?: Frame): Cell | undefined {
  for (const [age, [of, first, second]] of recent.entries()) {
    if (typeof first !== "number") continue;
    if (of === grid.id) {
      if (typeof second === "number") return { row: first, col: second };
      continue;
    }
    const isRow = (row: unknown): row is number => {
      const item = typeof row === "number" ? grid.items[row] : undefined;
      if (item === undefined) return false;
      return typeof of === "number" ? refOf(item) === of : item === frame?.variables.get(of);
    };
    // Equal rows are told apart by the one that was last taken from the grid.
    const taken = recent.slice(age).find(([one, row]) => one === grid.id && isRow(row))?.[1];
    if (typeof taken === "number") return { row: taken, col: first };
    const rows = [...grid.items.keys()].filter(isRow);
    if (rows.length === 1) return { row: rows[0] ?? 0, col: first };
  }
  return undefined;
}
