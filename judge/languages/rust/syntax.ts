import { isIn, type Syntax } from "../syntax.ts";

export const RUST_SYNTAX: Syntax = {
  constructs: { loop: /^(For|While|Loop)Expression$/ },
  containers: /^(Impl|Trait)Item$/,
  accessors: [".", "::"],
  definitions: /^LetDeclaration$/,
  isFunction: ({ name }) => name === "FunctionItem" || name === "ClosureExpression",
  // A closure can't call itself, so its name is only a variable.
  namesOf: (node) => (node.name === "FunctionItem" ? [node.getChild("BoundIdentifier")] : []),

  roleOf(leaf) {
    const { name, prevSibling } = leaf;
    if (isIn(leaf, /^Use/))
      return /^(Bound)?Identifier$/.test(name) && prevSibling?.name !== "as" ? "taken" : undefined;
    if (name === "BoundIdentifier") return "variable";
    if (name === "FieldIdentifier") return isIn(leaf, /^FieldExpression$/) ? "use" : "field";
    if (name === "TypeIdentifier") return isIn(leaf, /^(Struct|Enum)Item$/) ? "field" : undefined;
    return name === "Identifier" ? "use" : undefined;
  },
};
