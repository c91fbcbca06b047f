import type { SyntaxNode } from "@lezer/common";
import { isIn, type Syntax } from "../syntax.ts";

const DECLARATOR = /^(Init|Pointer|Reference|Array|Function|Parenthesized)Declarator$/;
const DECLARATION = /^((Optional|Variadic)?Parameter|Field)?Declaration$|^StructuredBinding/;

export const C_SYNTAX: Syntax = {
  constructs: { loop: /^((For|While|Do)Statement|ForRangeLoop)$/ },
  containers: /^(Class|Struct)Specifier$/,
  accessors: [".", "->", "::"],
  hasImplicitThis: true,
  isFunction: ({ name }) => name === "FunctionDefinition" || name === "LambdaExpression",

  namesOf(node) {
    if (node.name === "LambdaExpression")
      return isIn(node, /^InitDeclarator$/) ? [node.prevSibling] : [];
    let name = declaratorIn(node);
    while (name && name.name !== "FunctionDeclarator") name = declaratorIn(name);
    return [name?.firstChild?.lastChild ?? name?.firstChild];
  },

  roleOf(leaf) {
    if (leaf.name === "TypeIdentifier")
      return leaf.nextSibling?.name.endsWith("List") ? "field" : undefined;
    if (leaf.name !== "Identifier" && leaf.name !== "FieldIdentifier") return undefined;
    return isDeclared(leaf) ? "variable" : "use";
  },
};

export const CPP_SYNTAX: Syntax = {
  ...C_SYNTAX,
  constructs: { ...C_SYNTAX.constructs, class: /^(Class|Struct)Specifier$/ },
};

function declaratorIn(node: SyntaxNode): SyntaxNode | null {
  let child = node.firstChild;
  while (child && !DECLARATOR.test(child.name)) child = child.nextSibling;
  return child;
}

function isDeclared(leaf: SyntaxNode): boolean {
  const followsName = /^Identifier$|Declarator$|^\[$/.test(leaf.prevSibling?.name ?? "");
  if (isIn(leaf, DECLARATOR) || isIn(leaf, /^(ForRangeLoop|OptionalParameterDeclaration)$/))
    return !followsName;
  return isIn(leaf, DECLARATION) || isIn(leaf, /^PreprocDirective$/);
}
