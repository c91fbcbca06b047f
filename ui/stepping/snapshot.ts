/** All that is shown of the variables at one step. */
import { keyOf, type HeapObject } from "#core/tracing/heap.ts";
import type { Frame, State } from "#core/tracing/replay.ts";
import type { TracedValue } from "#core/tracing/trace.ts";
import type { Sketch } from "../structures/sketches.ts";
import type { Board } from "./grids.ts";
import { stepBefore, type Run, type Variable } from "./jumps.ts";
import { linkedFrom, nodeValueOf, type Linked } from "./nodes.ts";
import { Painter } from "./painter.ts";
import type { Picture } from "./picture.ts";
import { keysRead, readsAt } from "./reads.ts";
import { objectOf, shortened, textOf, type Heap } from "./value-text.ts";

const ROOM = { items: 30, total: 200 };
const ROOM_WHEN_FOLLOWED = { items: 300, total: 1000 };
const MOST_VARIABLES = 60;
const MOST_SKETCHES = 4;

export interface ShownVariable extends Variable {
  picture: Picture;
  /** The value that it has just lost. */
  was?: string;
  /** Of a string, the index that was just read. */
  readAt?: number;
}

export interface Snapshot {
  scopes: { frame: Frame; variables: ShownVariable[] }[];
  shared: ReadonlySet<number>;
  sketches: Sketch[];
}

export interface Viewpoint {
  index: number;
  state: State;
  /** The frame to look at. */
  depth: number;
  followed?: Variable;
  isPython: boolean;
  board?: Board;
}

export function snapshotOf(run: Run, viewpoint: Viewpoint): Snapshot {
  const { index, state, depth, followed, isPython, board } = viewpoint;
  const earlier = run.replay.stateAt(stepBefore(run, index));
  const heap = { objects: state.objects, isPython };
  const before = { objects: earlier.objects, isPython };
  const reads = readsAt(run.replay.steps, index);
  const painter = new Painter({ heap, before, reads, board, frame: state.frames.at(-1) });

  function show(frame: Frame, name: string, value: TracedValue): ShownVariable {
    const { calledAt } = frame;
    const old = earlier.frames.findLast((one) => one.calledAt === calledAt)?.variables.get(name);
    const isChanged = old === undefined || keyOf(old) !== keyOf(value);
    const isFollowed = followed?.name === name && followed.calledAt === calledAt;
    const picture = painter.paint(value, name, { ...(isFollowed ? ROOM_WHEN_FOLLOWED : ROOM) });
    const was = isChanged && old !== undefined ? shortened(textOf(old, before, 1), 24) : undefined;
    const [read] = frame === state.frames.at(-1) ? keysRead(reads, name) : [];
    const readAt = read === undefined ? undefined : Number(read);
    return { name, calledAt, picture: { ...picture, isChanged }, was, readAt };
  }

  const [file, outermost] = state.frames;
  const chosen = state.frames[depth];
  // A helper often works on the variables of the function that the test called.
  const outer = depth > 1 && outermost?.name !== chosen?.name ? outermost : undefined;
  const frames = [...new Set([chosen, outer, file])].filter((frame) => frame !== undefined);
  // An inner function lists the outer variables that it uses.
  const isRepeated = (frame: Frame, name: string, value: TracedValue): boolean => {
    const inner = frame === chosen ? undefined : chosen?.variables.get(name);
    return inner !== undefined && keyOf(inner) === keyOf(value);
  };
  const scopes = frames.map((frame) => ({
    frame,
    variables: [...frame.variables]
      .filter(([name, value]) => !isClutter(name, value, heap))
      .filter(([name, value]) => !isRepeated(frame, name, value))
      .slice(0, MOST_VARIABLES)
      .map(([name, value]) => show(frame, name, value)),
  }));
  const roots = [...(outermost?.variables.values() ?? [])].map((value) => objectOf(value, heap));
  return { scopes, shared: painter.shared, sketches: sketchesOf(painter.nodes, roots, heap) };
}

/** Functions, classes, and the empty `self` of a class that only wraps the solution. */
function isClutter(name: string, value: TracedValue, heap: Heap): boolean {
  const object = objectOf(value, heap);
  if (!object) return textOf(value, heap) === `<class ${name}>`;
  if (name === "self" || name === "this")
    return object.kind === "instance" && object.entries.size === 0;
  return object.kind === "function";
}

/** Each structure is drawn once, with the variables' names on their nodes. */
function sketchesOf(
  met: Painter["nodes"],
  roots: (HeapObject | undefined)[],
  heap: Heap,
): Sketch[] {
  const named = met.filter(({ depth }) => depth <= 1).slice(0, 12);
  const holdsNamed = ({ places }: Linked): boolean =>
    named.some(({ object }) => places.has(object.id));
  // In a recursion the whole tree shows, and not only the part under the current node.
  const starts = new Set([...named.map(({ object }) => object), ...(named.length ? roots : [])]);
  const found = [...starts]
    .flatMap((object) => (object ? linkedFrom(object, heap) : []))
    .filter(holdsNamed)
    .sort((a, b) => b.nodes.length - a.nodes.length);
  const drawn: Linked[] = [];
  for (const linked of found) {
    const head = linked.nodes[0]?.object.id ?? 0;
    if (!drawn.some(({ places }) => places.has(head))) drawn.push(linked);
  }

  return drawn.slice(0, MOST_SKETCHES).map(({ kind, nodes, places }) => {
    const names = new Map<number, string>();
    const used = new Set<string>();
    for (const { path, object } of named) {
      const place = places.get(object.id);
      if (place === undefined || used.has(path)) continue;
      used.add(path);
      names.set(place, [names.get(place) ?? [], path].flat().join(", "));
    }
    const labelled = nodes.map(({ object, links }) => ({
      val: shortened(textOf(nodeValueOf(object), heap, 1), 8),
      links,
    }));
    return { path: "", structure: { kind, nodes: labelled }, names };
  });
}
