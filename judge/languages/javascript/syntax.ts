import type { SyntaxNode } from "@lezer/common";
import { isIn, targetOf, textOf, type Syntax } from "../syntax.ts";

const ASSIGNMENT = /^(VariableDeclaration|AssignmentExpression|Property|PropertyDeclaration)$/;
const FUNCTION = /^(Function(Declaration|Expression)|ArrowFunction|MethodDeclaration)$/;
const IMPORT = /^(ImportDeclaration|ExportDeclaration|DynamicImport)$/;

/** TypeScript's too. */
export const JAVASCRIPT_SYNTAX: Syntax = {
  constructs: {
    loop: /^(For|While|Do)Statement$/,
    class: /^Class(Declaration|Expression)$/,
    yield: /^yield$/,
  },
  isFunction: (node) =>
    FUNCTION.test(node.name) || (node.name === "Property" && node.getChild("ParamList") !== null),
  containers: /^(Class(Declaration|Expression)|ObjectExpression)$/,
  accessors: ["."],
  namesOf: (node) => [
    node.getChild("VariableDefinition") ??
      node.getChild("PropertyDefinition") ??
      node.getChild("PrivatePropertyDefinition"),
    node.name === "Property" ? undefined : targetOf(node, ASSIGNMENT),
  ],

  roleOf(leaf) {
    const { name, parent } = leaf;
    if (isTakenOut(leaf)) return "taken";
    if (name === "VariableDefinition") return isIn(leaf, /^Import/) ? undefined : "variable";
    if (name.endsWith("PropertyDefinition")) return "field";
    if (name === "VariableName") return "use";
    if (!name.endsWith("PropertyName") || isIn(leaf, /^PatternProperty$/)) return undefined;
    return parent?.nextSibling?.name === "Equals" ? "field" : "use";
  },

  importsOf(node, source) {
    if (node.name !== "String" && node.name !== "TemplateString") return [];
    const callee = isIn(node, /^ArgList$/) && node.parent?.prevSibling;
    const isImported = callee
      ? textOf(callee, source) === "require"
      : isIn(node, IMPORT) && node.prevSibling?.name !== "default";
    return isImported
      ? [
          textOf(node, source)
            .slice(1, -1)
            .replace(/^node:|^\.\//, ""),
        ]
      : [];
  },
};

/** As in `const { max } = Math` and `import { max as most }`. */
function isTakenOut(leaf: SyntaxNode): boolean {
  if (!/^(Variable|Property)/.test(leaf.name)) return false;
  if (isIn(leaf, /^ImportGroup$/)) return leaf.prevSibling?.name !== "as";
  const isKey = isIn(leaf, /^PatternProperty$/) && !leaf.prevSibling;
  return isKey && leaf.parent?.parent?.parent?.name === "VariableDeclaration";
}
