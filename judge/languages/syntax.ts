/** What a language's syntax tree means, as far as a problem's rules for code need it. */
import type { SyntaxNode } from "@lezer/common";
import type { Construct } from "#core/problems/constructs.ts";

export type NameRole =
  /** Defines a variable, a parameter or a class. */
  | "variable"
  /** Defines a member, or anything else that hides no function. */
  | "field"
  | "use"
  /** Takes a member out of a module or an object, to be used under a name of its own. */
  | "taken";

/** Each pattern is for the names of nodes. */
export interface Syntax {
  /** Those that the language has. Every language has recursion. */
  constructs: Partial<Record<Exclude<Construct, "recursion">, RegExp>>;
  /** What holds methods and fields. */
  containers: RegExp;
  /** What stands between an object and its member. */
  accessors: string[];
  /** A method can be called by its name alone. */
  hasImplicitThis?: boolean;
  /** Within these, the variable that is being defined doesn't yet hide another name. */
  definitions?: RegExp;
  isFunction(node: SyntaxNode): boolean;
  /** Its own name, and that of what it is assigned to. */
  namesOf(definition: SyntaxNode): (SyntaxNode | null | undefined)[];
  /** For a node with no children. Undefined if it is no name, or one that doesn't matter. */
  roleOf(leaf: SyntaxNode): NameRole | undefined;
  /** The modules that a node imports. Absent where a library can be reached without importing it. */
  importsOf?(node: SyntaxNode, source: string): string[];
}

/** Without a bound, a long list would take quadratic time. */
const MAX_SIBLINGS = 24;

/** The nearest first. */
export function siblingsOf(node: SyntaxNode, side: "prevSibling" | "nextSibling"): SyntaxNode[] {
  const found: SyntaxNode[] = [];
  for (let at = node[side]; at && found.length < MAX_SIBLINGS; at = at[side]) found.push(at);
  return found;
}

export function isIn(node: SyntaxNode, parents: RegExp): boolean {
  return parents.test(node.parent?.name ?? "");
}

export function textOf({ from, to }: { from: number; to: number }, source: string): string {
  return source.slice(from, to);
}

/** The name in `a.b.name = value`, if that is one of these nodes. It may have a type. */
export function targetOf(value: SyntaxNode, assignments: RegExp): SyntaxNode | undefined {
  if (!isIn(value, assignments)) return undefined;
  const [, ...before] = siblingsOf(value, "prevSibling");
  const target = before.find(({ name }) => !/^:$|Type/.test(name));
  return target?.lastChild ?? target;
}
