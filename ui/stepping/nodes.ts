/** Recognizes linked lists, trees and graphs among a program's objects, by their fields' names. */
import { keyOf, refOf, type HeapObject } from "#core/tracing/heap.ts";
import type { State } from "#core/tracing/replay.ts";
import type { TracedValue } from "#core/tracing/trace.ts";
import type { NodeKind } from "#core/types/shape.ts";
import { NOWHERE } from "../structures/structure.ts";

const VALUE_FIELDS = ["val", "value", "data", "key", "item"];

export interface Linked {
  kind: NodeKind;
  /** The head or the root comes first. */
  nodes: { object: HeapObject; links: number[] }[];
  /** By id. */
  places: Map<number, number>;
}

function fieldOf({ entries }: HeapObject, name: string): TracedValue | undefined {
  return entries.get(keyOf(name))?.[1];
}

export function nodeValueOf(object: HeapObject): TracedValue | undefined {
  return VALUE_FIELDS.map((name) => fieldOf(object, name)).find((value) => value !== undefined);
}

export function nodeKindOf(object: HeapObject): NodeKind | undefined {
  if (object.kind !== "instance" || nodeValueOf(object) === undefined) return undefined;
  const links = (name: string): boolean => {
    const value = fieldOf(object, name);
    return typeof value === "object";
  };
  if (links("left") && links("right")) return "TreeNode";
  if (links("next")) return links("random") ? "RandomNode" : "ListNode";
  return links("neighbors") ? "GraphNode" : undefined;
}

/** All the nodes that the first one leads to. */
export function linkedFrom(first: HeapObject, { objects }: Pick<State, "objects">): Linked {
  let kind = nodeKindOf(first) ?? "ListNode";
  const nodes: Linked["nodes"] = [{ object: first, links: [] }];
  const places = new Map([[first.id, 0]]);
  const known = (value: TracedValue | undefined): number | undefined =>
    places.get(refOf(value) ?? NOWHERE);
  function reach(value: TracedValue | undefined): number {
    const object = objects[refOf(value) ?? NOWHERE];
    if (!object || !nodeKindOf(object)) return NOWHERE;
    if (!places.has(object.id)) places.set(object.id, nodes.push({ object, links: [] }) - 1);
    return places.get(object.id) ?? NOWHERE;
  }

  for (const node of nodes) {
    const field = (name: string): TracedValue | undefined => fieldOf(node.object, name);
    if (kind === "TreeNode") node.links = [reach(field("left")), reach(field("right"))];
    else if (kind === "GraphNode")
      node.links = objects[refOf(field("neighbors")) ?? NOWHERE]?.items.map(reach) ?? [];
    else if (known(field("next")) === undefined) reach(field("next"));
    else node.links = [reach(field("next"))];
  }
  for (const node of kind === "RandomNode" ? nodes : []) {
    const place = known(fieldOf(node.object, "random"));
    if (place !== undefined) node.links = [place];
  }
  // Halfway through a swap, two links of a tree may lead to one node.
  const linkCount = nodes.flatMap(({ links }) => links).filter((to) => to !== NOWHERE).length;
  if (kind === "TreeNode" && linkCount >= nodes.length) kind = "GraphNode";
  return { kind, nodes, places };
}
