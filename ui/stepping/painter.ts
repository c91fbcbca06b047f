import { keyOf, type HeapObject } from "#core/tracing/heap.ts";
import type { Frame } from "#core/tracing/replay.ts";
import type { TracedValue } from "#core/tracing/trace.ts";
import { drawGrid, gridOf, type Board, type Grid } from "./grids.ts";
import { nodeKindOf } from "./nodes.ts";
import { foldEmpty, startAround, type ItemsPicture, type Picture } from "./picture.ts";
import { cellRead, keysRead, type Reads } from "./reads.ts";
import { objectOf, shortened, sizeOf, textOf, type Heap } from "./value-text.ts";

const DEEPEST = 3;
const LONGEST_LABEL = 40;

export interface Surroundings {
  heap: Heap;
  /** As it was before the line that has just run. */
  before: Heap;
  reads: Reads;
  /** The innermost. */
  frame: Frame | undefined;
  board: Board | undefined;
}

/** How much of one variable is drawn: the items of one object, and those of all together. */
export interface Room {
  items: number;
  total: number;
}

/** Draws the values of one step. It draws each object once, and refers to it from then on. */
export class Painter {
  /** Objects that were met more than once. */
  readonly shared: Set<number> = new Set();
  /** The nodes of lists, trees and graphs, which are drawn apart. */
  readonly nodes: { path: string; object: HeapObject; depth: number }[] = [];
  private readonly paths: Map<number, string> = new Map();
  private readonly around: Surroundings;

  constructor(around: Surroundings) {
    this.around = around;
  }

  paint(value: TracedValue | undefined, path: string, room: Room, depth = 0): Picture {
    const { heap, board } = this.around;
    const object = objectOf(value, heap);
    const asText = (): Picture => ({ shape: "text", text: textOf(value, heap) });
    room.total--;
    if (!object || object.kind === "function") return asText();
    if (nodeKindOf(object)) {
      this.nodes.push({ path, object, depth });
      return asText();
    }
    if (object.kind === "tuple") {
      const isPlain = object.items.length <= 6 && !object.items.some((one) => objectOf(one, heap));
      if (isPlain) return asText();
    } else {
      const first = this.claim(object.id, path);
      if (first !== undefined) return { shape: "same", path: first };
    }
    if (depth >= DEEPEST || room.total <= 0) return asText();
    const grid = gridOf(object, heap, board);
    if (grid) return this.paintGrid(object, grid, path, room);
    return this.paintItems(object, path, room, depth);
  }

  /** Returns the path under which the object was met before, if it was. */
  private claim(id: number, path: string): string | undefined {
    const first = this.paths.get(id);
    if (first === undefined) this.paths.set(id, path);
    else this.shared.add(id);
    return first;
  }

  private paintGrid(list: HeapObject, grid: Grid, path: string, room: Room): Picture {
    const { heap, before, reads, frame } = this.around;
    const square = reads.recent.find(([of]) => of === list.id)?.[1];
    const inFlat =
      typeof square === "number"
        ? { row: Math.floor(square / grid.cols), col: square % grid.cols }
        : undefined;
    const drawn = drawGrid(
      grid,
      { heap, list },
      { heap: before, list: before.objects[list.id] },
      grid.isFlat ? inFlat : cellRead(reads, list, frame),
    );
    for (const row of drawn.rows) {
      room.total -= row.cells.length;
      if (row.id !== undefined) row.sameAs = this.claim(row.id, `${path}[${row.index}]`);
    }
    return { shape: "grid", id: list.id, ...drawn };
  }

  private paintItems(object: HeapObject, path: string, room: Room, depth: number): ItemsPicture {
    const { heap, before, reads } = this.around;
    const { id, kind, name } = object;
    const isList = kind === "list" || kind === "tuple";
    const old = before.objects[id];
    const read = keysRead(reads, id);
    const entries: [TracedValue, TracedValue?][] = isList
      ? [...object.items.entries()]
      : [...object.entries.values()];
    function isChanged([key, value = null]: [TracedValue, TracedValue?]): boolean {
      if (!old || old === object) return false;
      const was = isList ? old.items[key as number] : old.entries.get(keyOf(key))?.at(-1);
      return was === undefined || keyOf(was) !== keyOf(kind === "set" ? key : value);
    }
    const isRead = ([key]: [TracedValue, TracedValue?]): boolean =>
      read.size > 0 && read.has(keyOf(key));

    const count = Math.min(room.items, room.total);
    const focus = entries.findIndex((entry) => isChanged(entry) || isRead(entry));
    const start = startAround(focus, count, entries.length);
    const items = entries.slice(start, start + count).map((entry) => {
      const [key, value] = entry;
      const isField = kind === "instance" && typeof key === "string";
      const label = shortened(isField ? key : textOf(key, heap), LONGEST_LABEL);
      const inner = isField ? `${path}.${label}` : `${path}[${label}]`;
      const picture = this.paint(kind === "set" ? key : value, inner, room, depth + 1);
      return { label, picture: { ...picture, isChanged: isChanged(entry), isRead: isRead(entry) } };
    });
    const keyed = kind === "set" ? "set" : "map";
    const after = Math.max(sizeOf(object) - start - items.length, 0);
    const shown = isList ? foldEmpty(items) : items;
    return { shape: isList ? "list" : keyed, id, name, items: shown, before: start, after };
  }
}
