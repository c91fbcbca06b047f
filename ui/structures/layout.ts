/** Chooses which nodes of a structure are drawn, and where. A large one is drawn around a focus. */
import { NOWHERE, type Structure } from "./structure.ts";

export const NODE_HEIGHT = 28;
const LEVEL_HEIGHT = 48;
const CHARACTER_WIDTH = 8;
const WHOLE = { list: 10, tree: 21, treeLevels: 7, graph: 12 };
const TREE_WINDOW = { above: 2, levels: 4 };

export interface Point {
  x: number;
  y: number;
}

export interface Dot extends Point {
  /** Undefined for a dot that stands for nodes that are left out. */
  place: number | undefined;
}

export interface Edge {
  from: Dot;
  to: Dot;
  /** An arc is an arrow that passes under the nodes. */
  style: "line" | "arrow" | "arc";
}

export interface Layout {
  dots: Dot[];
  edges: Edge[];
  nodeWidth: number;
}

/** The first of `focus` is always drawn. A list shows them all, with room for their names. */
export function layOut(structure: Structure, focus: number[] = [], nameLength = 0): Layout {
  if (structure.nodes.length === 0) return { dots: [], edges: [], nodeWidth: NODE_HEIGHT };
  if (structure.kind === "TreeNode") return layOutTree(structure, focus[0] ?? 0);
  if (structure.kind === "GraphNode") return layOutGraph(structure, focus[0] ?? 0);
  return layOutList(structure, focus, nameLength);
}

function layOutList(list: Structure, focus: number[], nameLength: number): Layout {
  const { nodes } = list;
  const last = nodes.length - 1;
  const reach = focus.length > 1 ? 0 : 2;
  const isShown = (place: number): boolean =>
    nodes.length <= WHOLE.list ||
    place === 0 ||
    place === last ||
    (focus.length > 0 ? focus : [2]).some((other) => Math.abs(other - place) <= reach);

  const dots: Dot[] = [];
  const dotOf = nodes.map((_, place) => {
    if (isShown(place)) dots.push({ place, x: 0, y: 0 });
    else if (isShown(place - 1)) dots.push({ place: undefined, x: 0, y: 0 });
    return dots.at(-1) as Dot;
  });
  const nodeWidth = widthOf(list, dots);
  const edges: Edge[] = [];
  for (const [index, from] of dots.entries()) {
    from.x = index * Math.max(nodeWidth + 20, (nameLength + 1) * CHARACTER_WIDTH);
    const next = dots[index + 1];
    if (next) edges.push({ from, to: next, style: "arrow" });
    const to = dotOf[nodes[from.place ?? NOWHERE]?.links[0] ?? NOWHERE];
    if (to) edges.push({ from, to, style: "arc" });
  }
  return { dots, edges, nodeWidth };
}

function layOutTree(tree: Structure, focus: number): Layout {
  const { nodes } = tree;
  const parents = new Map<number, number>();
  const depths = [0];
  for (const [place, { links }] of nodes.entries()) {
    for (const child of links.filter((link) => link !== NOWHERE)) {
      parents.set(child, place);
      depths[child] = (depths[place] ?? 0) + 1;
    }
  }
  const isWhole = nodes.length <= WHOLE.tree && Math.max(...depths) < WHOLE.treeLevels;
  let top = isWhole ? 0 : focus;
  for (let step = 0; step < TREE_WINDOW.above; step++) top = parents.get(top) ?? top;

  const dots: Dot[] = [];
  const edges: Edge[] = [];
  function visit(place: number, level: number): Dot | undefined {
    if (place === NOWHERE) return undefined;
    const isCut = !isWhole && level === TREE_WINDOW.levels;
    const dot = { place: isCut ? undefined : place, x: 0, y: level * LEVEL_HEIGHT };
    const [left = NOWHERE, right = NOWHERE] = isCut ? [] : (nodes[place]?.links ?? []);
    // One dot is enough for all that lies under the window's last level.
    const isLast = !isWhole && level === TREE_WINDOW.levels - 1;
    const before = isLast ? undefined : visit(left, level + 1);
    dot.x = dots.filter((other) => other.place !== undefined).length;
    dots.push(dot);
    const after = visit(isLast ? Math.max(left, right) : right, level + 1);
    if (isLast && after) after.x = dot.x;
    for (const to of [before, after]) if (to) edges.push({ from: dot, to, style: "line" });
    return dot;
  }
  const root = visit(top, 0);
  if (root && top !== 0) {
    const above = { place: undefined, x: root.x, y: -LEVEL_HEIGHT };
    dots.push(above);
    edges.push({ from: above, to: root, style: "line" });
  }
  // Two nodes of one level have an ancestor between them, so a column may be half a node wide.
  const nodeWidth = widthOf(tree, dots);
  for (const dot of dots) dot.x *= nodeWidth / 2 + 8;
  return { dots, edges, nodeWidth };
}

function layOutGraph(graph: Structure, focus: number): Layout {
  const { nodes } = graph;
  const near = nodes.length <= WHOLE.graph ? nodes.keys() : [focus, ...(nodes[focus]?.links ?? [])];
  const places = [...new Set(near)].slice(0, WHOLE.graph).sort((a, b) => a - b);
  const shown = places.length < nodes.length ? [...places, undefined] : places;
  const dots: Dot[] = shown.map((place) => ({ place, x: 0, y: 0 }));
  const nodeWidth = widthOf(graph, dots);
  const orbit = Math.max(nodeWidth + 14, (dots.length * (nodeWidth + 26)) / (2 * Math.PI));
  for (const [index, dot] of dots.entries()) {
    const angle = (2 * Math.PI * index) / dots.length;
    // Rounded, as the server's sines may differ from the browser's in the last digit.
    dot.x = Math.round(orbit * Math.sin(angle));
    dot.y = Math.round(-orbit * Math.cos(angle));
  }

  const links = new Map(dots.map((dot) => [dot, new Set(nodes[dot.place ?? NOWHERE]?.links)]));
  const leads = (from: Dot, to: Dot): boolean => links.get(from)?.has(to.place ?? NOWHERE) ?? false;
  const edges = dots.flatMap((from, index) =>
    dots.flatMap((to, other): Edge[] => {
      if (!leads(from, to)) return [];
      if (from === to) return [{ from, to, style: "arc" }];
      if (!leads(to, from)) return [{ from, to, style: "arrow" }];
      return index < other ? [{ from, to, style: "line" }] : [];
    }),
  );
  return { dots, edges, nodeWidth };
}

function widthOf({ nodes }: Structure, dots: Dot[]): number {
  const lengths = dots.map(({ place = NOWHERE }) => String(nodes[place]?.val ?? "").length);
  return Math.max(NODE_HEIGHT, Math.max(...lengths) * CHARACTER_WIDTH + 12);
}
