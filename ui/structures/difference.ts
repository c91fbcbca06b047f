import { NOWHERE, type Structure, type StructureNode } from "./structure.ts";

/** A structure, with the place of a node. Where it lacks that node, it gets one with no value. */
export interface Spot {
  structure: Structure;
  place: number;
}

export interface Difference {
  expected: Spot;
  actual: Spot;
}

const ABSENT: StructureNode = { val: undefined, links: [] };

/** The first in the order in which structures are written. Undefined if both are the same. */
export function firstDifference(expected: Structure, actual: Structure): Difference | undefined {
  if (expected.kind === "TreeNode" && expected.nodes[0] && actual.nodes[0]) {
    return inTrees(expected, actual);
  }
  const length = Math.max(expected.nodes.length, actual.nodes.length);
  for (let place = 0; place < length; place++) {
    const [a = ABSENT, b = ABSENT] = [expected.nodes[place], actual.nodes[place]];
    if (a.val !== b.val || String(a.links) !== String(b.links)) {
      return { expected: spotAt(expected, place), actual: spotAt(actual, place) };
    }
  }
  return undefined;
}

function spotAt(structure: Structure, place: number): Spot {
  const { kind, nodes } = structure;
  return { structure: nodes[place] ? structure : { kind, nodes: [...nodes, ABSENT] }, place };
}

/** Nodes are in level order, so until the first difference both trees have them at the same places. */
function inTrees(expected: Structure, actual: Structure): Difference | undefined {
  const childOf = ({ nodes }: Structure, parent: number, side: number): StructureNode["val"] =>
    nodes[nodes[parent]?.links[side] ?? NOWHERE]?.val;

  if (expected.nodes[0]?.val !== actual.nodes[0]?.val) {
    return { expected: spotAt(expected, 0), actual: spotAt(actual, 0) };
  }
  for (const parent of expected.nodes.keys()) {
    for (const side of [0, 1]) {
      if (childOf(expected, parent, side) === childOf(actual, parent, side)) continue;
      return {
        expected: spotUnder(expected, parent, side),
        actual: spotUnder(actual, parent, side),
      };
    }
  }
  return undefined;
}

function spotUnder(tree: Structure, parent: number, side: number): Spot {
  const { kind, nodes } = tree;
  const { val, links } = nodes[parent] ?? ABSENT;
  const child = links[side] ?? NOWHERE;
  if (child !== NOWHERE) return { structure: tree, place: child };
  const linked = nodes.with(parent, { val, links: links.with(side, nodes.length) });
  return spotAt({ kind, nodes: linked }, nodes.length);
}
