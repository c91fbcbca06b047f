import type { AnyNode } from "acorn";
import type { Insertion } from "./insertions.ts";
import { isVar, mentionedIn, namesIn, ownNodes, type AnyFunction } from "./syntax.ts";

/** Where in the program the instrumenter is, and which variables it may show there. */
export interface Place {
  /** The text for the running call's `Activation`. */
  frame: string;
  depth: number;
  /** No call of ours may stand here: in a parameter's default, or a field's first value. */
  isMute?: boolean;
  /** The call's variables that are surely past their temporal dead zone. */
  visible: string[];
  /** The insertion of the statement's step, which a later find may add to. */
  step?: Insertion;
  /** Variables of the functions around this one, and its class's private fields. */
  outer: string[];
  loops: number[];
}

/** In a block that declares these names, and so hides outer variables that have them. */
export function scoped(place: Place, names: string[]): Place {
  return { ...place, visible: place.visible.filter((name) => !names.includes(name)) };
}

/** After a node, which may declare variables. */
export function declare(node: AnyNode | null | undefined, place: Place): Place {
  const inner = node?.type === "ExportNamedDeclaration" ? node.declaration : node;
  if (inner?.type !== "VariableDeclaration") return place;
  return { ...place, visible: [...place.visible, ...namesIn(inner)] };
}

/** At the start of a function's body, with what the function borrows from the code around it. */
export function inside(
  node: AnyFunction,
  around: Place,
  probe: string,
): { place: Place; borrowed: string[] } {
  const parameters = node.params.flatMap(namesIn);
  const declarations = ownNodes(node.body).filter(({ type }) => type === "VariableDeclaration");
  const own = [...parameters, ...declarations.flatMap(namesIn)];
  const outer = [...around.outer, ...(around.depth === 0 ? [] : around.visible)];
  const mentioned = mentionedIn(node.body);
  const borrowed = [...new Set(["this", ...outer])].filter(
    (name) => mentioned.has(name) && !own.includes(name),
  );
  const depth = around.depth + 1;
  const visible = [...parameters, ...declarations.filter(isVar).flatMap(namesIn)];
  return { place: { frame: `${probe}${depth}`, depth, visible, outer, loops: [] }, borrowed };
}
