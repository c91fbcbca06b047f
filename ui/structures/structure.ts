import { treeRowsOf, type LevelOrder } from "#core/types/level-order.ts";
import { typeOf } from "#core/types/parse.ts";
import { isNodeKind, type NodeKind, type Shape } from "#core/types/shape.ts";
import { isFields } from "#core/values/value.ts";

export const NOWHERE = -1;

export interface StructureNode {
  /** Undefined where the structure that this one is compared with has a node, and this has none. */
  val: number | string | undefined;
  /** Places among the nodes: a tree's two children, a graph's neighbours, or a list's extra link. */
  links: number[];
}

/** A list, tree or graph. Its first node is the head or root; in a list, each leads to the next. */
export interface Structure {
  kind: NodeKind;
  nodes: StructureNode[];
}

/** A structure as it is written, with the way to it in a larger value: `[2].left`, or nothing. */
export interface Part {
  path: string;
  kind: NodeKind;
  written: unknown;
}

/** Undefined for a value that is no such structure. */
export function readStructure({ kind, written }: Omit<Part, "path">): Structure | undefined {
  const conformed = typeOf(kind).conform(written);
  return "value" in conformed ? { kind, nodes: nodesOf(kind, conformed.value) } : undefined;
}

function nodesOf(kind: NodeKind, value: unknown): StructureNode[] {
  switch (kind) {
    case "ListNode":
      return (value as number[]).map((val) => ({ val, links: [] }));
    case "RandomNode":
      return (value as [number, number | null][]).map(([val, random]) => ({
        val,
        links: random === null ? [] : [random],
      }));
    case "TreeNode":
      return (treeRowsOf(value as LevelOrder) ?? []).map(({ val, left, right }) => ({
        val,
        links: [left, right],
      }));
    case "GraphNode":
      return (value as number[][]).map((neighbours, place) => ({
        val: place + 1,
        links: neighbours.map((number) => number - 1).sort((a, b) => a - b),
      }));
  }
}

/** Where a value of that shape should hold structures. The value may be any JSON. */
export function partsIn(shape: Shape, value: unknown, path = ""): Part[] {
  if (isNodeKind(shape.kind)) return [{ path, kind: shape.kind, written: value }];
  const items: unknown[] = Array.isArray(value) ? value : [];
  const fields = isFields(value) ? value : {};
  switch (shape.kind) {
    case "optional":
      return value === null ? [] : partsIn(shape.item, value, path);
    case "array":
      return items.flatMap((item, index) => partsIn(shape.item, item, `${path}[${index}]`));
    case "tuple":
      return shape.items.flatMap((own, index) => partsIn(own, items[index], `${path}[${index}]`));
    case "map":
      return Object.entries(fields).flatMap(([key, item]) =>
        partsIn(shape.item, item, `${path}[${key}]`),
      );
    case "record":
      return shape.fields.flatMap(({ name, shape: own }) =>
        partsIn(own, fields[name], `${path}.${name}`),
      );
    default:
      return [];
  }
}
