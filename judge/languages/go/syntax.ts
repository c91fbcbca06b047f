import { isIn, targetOf, type Syntax } from "../syntax.ts";

export const GO_SYNTAX: Syntax = {
  constructs: { loop: /^ForStatement$/ },
  // A method is declared outside its type, and so is its own container.
  containers: /^MethodDecl$/,
  accessors: ["."],
  definitions: /^Var(Decl|Spec)$/,
  isFunction: ({ name }) => /^(Function(Decl|Literal)|MethodDecl)$/.test(name),
  namesOf: (node) => [
    node.getChild("DefName") ??
      node.getChild("FieldName") ??
      targetOf(node, /^(Var(Decl|Spec)|Assignment)$/),
  ],

  roleOf(leaf) {
    if (leaf.name === "DefName") return "variable";
    if (leaf.name === "FieldName") return isIn(leaf, /^SelectorExpr$/) ? "use" : "field";
    return leaf.name === "VariableName" && !isIn(leaf, /^Key$/) ? "use" : undefined;
  },
};
