import type { SyntaxNode } from "@lezer/common";
import { isIn, siblingsOf, targetOf, textOf, type NameRole, type Syntax } from "../syntax.ts";

const UNPACKING = /^(Tuple|Array|Parenthesized)Expression$/;
const ASSIGNMENT = /^(AssignStatement|NamedExpression)$/;
const TARGET_PART = /^(VariableName|TupleExpression|,|\*)$/;
const IMPORT_CALL = /^(?:__import__|(?:importlib\.)?import_module)\(\s*["']([\w.]+)["']/;

export const PYTHON_SYNTAX: Syntax = {
  constructs: { loop: /^(for|while)$/, class: /^ClassDefinition$/, yield: /^yield$/ },
  isFunction: ({ name }) => name === "FunctionDefinition" || name === "LambdaExpression",
  containers: /^ClassDefinition$/,
  accessors: ["."],
  definitions: /^(AssignStatement|NamedExpression|ParamList)$/,
  namesOf: (node) => [
    node.name === "LambdaExpression" ? targetOf(node, ASSIGNMENT) : node.getChild("VariableName"),
  ],

  roleOf(leaf) {
    if (leaf.name === "VariableName") return roleOfVariable(leaf);
    if (leaf.name !== "PropertyName") return undefined;
    return leaf.parent && isAssigned(leaf.parent) ? "field" : "use";
  },

  importsOf(node, source) {
    if (node.name === "CallExpression")
      return IMPORT_CALL.exec(textOf(node, source).slice(0, 200))?.slice(1) ?? [];
    if (node.name !== "ImportStatement") return [];
    const words: string[] =
      textOf(node, source)
        .replaceAll(/#.*/g, "")
        .match(/[\p{L}\d_.]+/gu) ?? [];
    const names = words.slice(words.indexOf("import") + 1);
    const imported = names.filter((name, at) => name !== "as" && names[at - 1] !== "as");
    const [first, home = ""] = words;
    return first === "from" ? [home, ...imported.map((name) => `${home}.${name}`)] : imported;
  },
};

function roleOfVariable(leaf: SyntaxNode): NameRole | undefined {
  const previous = leaf.prevSibling?.name;
  if (isIn(leaf, /^ImportStatement$/)) {
    const isMember =
      leaf.parent?.firstChild?.name === "from" && /^(import|,|\()$/.test(previous ?? "");
    return isMember ? "taken" : undefined;
  }
  if (previous === "as" || isIn(leaf, /^(ClassDefinition|CapturePattern|ScopeStatement)$/))
    return "variable";
  if (isIn(leaf, /^ParamList$/)) return previous === "AssignOp" ? "use" : "variable";
  if (isIn(leaf, /^ArgList$/) && leaf.nextSibling?.name === "AssignOp") return undefined;
  return isAssigned(leaf) ? "variable" : "use";
}

function isAssigned(node: SyntaxNode): boolean {
  const outer = node.parent?.parent && isIn(node, UNPACKING) ? node.parent : node;
  const opener = siblingsOf(outer, "prevSibling").find(({ name }) => !TARGET_PART.test(name));
  if (opener?.name === "for") return true;
  const after = isIn(outer, ASSIGNMENT) ? siblingsOf(outer, "nextSibling") : [];
  return after.some(({ name }) => name === "AssignOp" || name === "TypeDef");
}
