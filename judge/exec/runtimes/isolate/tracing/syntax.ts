/** What the instrumenter asks of a syntax tree. */
import type { AnyNode, Class, Function as FunctionNode } from "acorn";

export type AnyFunction = Extract<AnyNode, FunctionNode>;

export function childrenOf(node: AnyNode): AnyNode[] {
  return Object.values(node)
    .flat()
    .filter((value: unknown): value is AnyNode => value instanceof Object && "type" in value);
}

export function lineOf(node: AnyNode): number {
  return node.loc?.start.line ?? 1;
}

/** Where a body's own statements begin: "use strict" must stay first. */
export function afterDirectives(statements: AnyNode[], start: number): number {
  return statements.findLast((one) => "directive" in one)?.end ?? start;
}

export function isFunction(node: AnyNode): node is AnyFunction {
  return node.type.includes("Function");
}

/** A node and all below it, but for what is inside those that `isClosed`. */
function nodesIn(root: AnyNode, isClosed?: (node: AnyNode) => boolean): AnyNode[] {
  const nodes = [root];
  for (const node of nodes) {
    if (node === root || !isClosed?.(node)) for (const child of childrenOf(node)) nodes.push(child);
  }
  return nodes;
}

/** The variables that a pattern or a declaration binds. */
export function namesIn(node: AnyNode | null | undefined): string[] {
  switch (node?.type) {
    case "Identifier":
      return [node.name];
    case "VariableDeclaration":
      return node.declarations.flatMap(({ id }) => namesIn(id));
    case "ClassDeclaration":
    case "FunctionDeclaration":
      return namesIn(node.id);
    case "ExportNamedDeclaration":
    case "ExportDefaultDeclaration":
      return node.declaration?.type === "Identifier" ? [] : namesIn(node.declaration);
    case "ObjectPattern":
    case "ArrayPattern":
    case "RestElement":
      return childrenOf(node).flatMap(namesIn);
    case "Property":
      return namesIn(node.value);
    case "AssignmentPattern":
      return namesIn(node.left);
    default:
      return [];
  }
}

export function isVar(node: AnyNode): boolean {
  return node.type === "VariableDeclaration" && node.kind === "var";
}

/** The variables that a list of statements keeps to itself. */
export function lexicalNames(statements: AnyNode[]): string[] {
  return statements.filter((statement) => !isVar(statement)).flatMap(namesIn);
}

/** Its own nodes, and not those of the functions in it. */
export function ownNodes(root: AnyNode): AnyNode[] {
  return nodesIn(root, (node) => isFunction(node) || node.type === "StaticBlock");
}

/** The variables that are mentioned under a node, with `this`, leaving out fields' names. */
export function mentionedIn(root: AnyNode): Set<string> {
  const nodes = nodesIn(root);
  const fields = new Set(
    nodes.map((node) => node.type === "MemberExpression" && !node.computed && node.property),
  );
  return new Set(
    nodes.flatMap((node) => {
      if (node.type === "ThisExpression") return ["this"];
      if (node.type === "PrivateIdentifier") return [`this.#${node.name}`];
      return node.type === "Identifier" && !fields.has(node) ? [node.name] : [];
    }),
  );
}

/** Those that sloppy code makes global, by assigning what it declares nowhere. */
export function undeclaredIn(root: AnyNode): string[] {
  const nodes = nodesIn(root);
  const declared = nodes.flatMap((node) => {
    if (isFunction(node)) return node.params.flatMap(namesIn);
    return node.type === "VariableDeclaration" ? namesIn(node) : [];
  });
  const assigned = nodes.flatMap((node) =>
    /^(Assignment|ForIn|ForOf)/.test(node.type) && "left" in node ? namesIn(node.left) : [],
  );
  return [...new Set(assigned).difference(new Set(declared))];
}

/** Whether its body would mean something else inside a block, where a function is no `var`. */
export function redeclaresFunction(node: AnyFunction): boolean {
  if (node.body.type !== "BlockStatement") return false;
  const names = [
    ...node.params,
    ...ownNodes(node.body).filter((one) => isVar(one) || one.type === "FunctionDeclaration"),
  ].flatMap(namesIn);
  return node.body.body
    .filter(({ type }) => type === "FunctionDeclaration")
    .flatMap(namesIn)
    .some((name) => names.indexOf(name) !== names.lastIndexOf(name));
}

/** Whether an optional link comes before the end of this chain, so that it can't be cut there. */
export function mayShortCircuit(node: AnyNode): boolean {
  if (node.type === "MemberExpression") return node.optional || mayShortCircuit(node.object);
  return node.type === "CallExpression" && (node.optional || mayShortCircuit(node.callee));
}

/** No one else can see them, so they are shown among a method's variables. */
export function privateFieldsOf({ body }: Class): string[] {
  return body.body.flatMap((one) =>
    one.type === "PropertyDefinition" && one.key.type === "PrivateIdentifier"
      ? `this.#${one.key.name}`
      : [],
  );
}

/** `a.b[c]` as `a,"b",c`, which is harmless to work out again. An unknown key is an object. */
export function pathOf(node: AnyNode): string | undefined {
  if (node.type === "Identifier") return node.name;
  if (node.type === "ThisExpression") return "this";
  if (node.type !== "MemberExpression") return undefined;
  const { object, property, computed } = node;
  const owner = pathOf(object);
  if (property.type === "PrivateIdentifier") return undefined;
  if (property.type !== "Identifier") return owner && `${owner},{}`;
  return owner && `${owner},${computed ? property.name : JSON.stringify(property.name)}`;
}

/** The name that a reader would give a function or a class that is this node's value. */
export function nameGivenBy(node: AnyNode): string | undefined {
  const spelled = (key: AnyNode): string | undefined => {
    if (key.type === "MemberExpression") return key.computed ? undefined : spelled(key.property);
    if (key.type === "PrivateIdentifier") return `#${key.name}`;
    if (key.type === "Literal") return String(key.value);
    return key.type === "Identifier" ? key.name : undefined;
  };
  if (node.type === "VariableDeclarator") return spelled(node.id);
  if (node.type === "AssignmentExpression") return spelled(node.left);
  return "key" in node && "computed" in node && !node.computed ? spelled(node.key) : undefined;
}
