import type { AnyNode } from "acorn";

/** How an expression is used. V8 quotes some in its errors, as in `a[i].f is not a function`. */
export type Use = "value" | "target" | "quoted";

const QUOTED_FIELDS: Partial<Record<AnyNode["type"], string>> = {
  CallExpression: "callee",
  NewExpression: "callee",
  TaggedTemplateExpression: "tag",
  SpreadElement: "argument",
};

/** `use` is the parent's. */
export function useOf(child: AnyNode, parent: AnyNode, use: Use): Use {
  const is = (field?: string): boolean => Reflect.get(parent, field ?? "") === child;
  if (is(QUOTED_FIELDS[parent.type])) return "quoted";
  switch (parent.type) {
    case "AssignmentExpression":
    case "AssignmentPattern":
    case "VariableDeclarator":
      if (is("left") || is("id")) return use === "quoted" ? use : "target";
      // Taking a list apart can't fail, and this is how two items are swapped.
      if (child.type === "ArrayExpression") return "value";
      return ("id" in parent ? parent.id : parent.left).type.endsWith("Pattern")
        ? "quoted"
        : "value";
    case "UpdateExpression":
      return use === "quoted" ? use : "target";
    case "UnaryExpression":
      return parent.operator === "delete" ? "target" : use;
    case "Property":
      return is("key") ? "value" : use;
    case "YieldExpression":
      return parent.delegate ? "quoted" : "value";
    case "CallExpression":
    case "NewExpression":
      return "value";
    default:
      return use;
  }
}
