import { isIn, type Syntax } from "../syntax.ts";

export const JAVA_SYNTAX: Syntax = {
  constructs: {
    loop: /^(For|EnhancedFor|While|Do)Statement$/,
    class: /^(Class|Record)Declaration$/,
  },
  containers: /^(Class|Record|Enum|Interface)Declaration$/,
  accessors: [".", "::"],
  hasImplicitThis: true,
  isFunction: ({ name }) => name === "MethodDeclaration",
  namesOf: (node) => [node.getChild("Definition")],

  // Variables and methods have their names apart.
  roleOf(leaf) {
    if (leaf.name === "Definition") return "field";
    const isMethod = isIn(leaf, /^(MethodName|MethodReference)$/) && !leaf.nextSibling;
    return leaf.name === "Identifier" && isMethod ? "use" : undefined;
  },
};
