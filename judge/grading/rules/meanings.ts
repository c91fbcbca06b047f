/** What a use of a name refers to, as far as can be told without types. */
import type { Syntax } from "../../languages/syntax.ts";
import type { Binding, Outline, Routine, Use } from "./outline.ts";

export interface Meaning {
  /** Otherwise it is the language's, or a library's. */
  isOwn: boolean;
  routine?: Routine;
  /** It is surely a call, and of no other function with that name. */
  isCertain?: boolean;
}

const FOREIGN: Meaning = { isOwn: false };
const SELF = ["self", "Self", "this", "cls", "Solution", "Main"];

export function meaningOf(use: Use, outline: Outline, { hasImplicitThis }: Syntax): Meaning {
  const { name, receiver, isCall } = use;
  const method = outline.methods.get(name);
  if (receiver === undefined) {
    const binding = bindingOf(use);
    const routine = binding?.routine ?? (hasImplicitThis && isCall ? method : undefined);
    if (routine) return { isOwn: true, routine, isCertain: isCall && routine.definitions === 1 };
    return binding || (hasImplicitThis && outline.fields.has(name) && !isCall)
      ? { isOwn: true }
      : FOREIGN;
  }
  const isSelf = SELF.includes(receiver);
  if (receiver && !isSelf && !outline.defined.has(receiver)) return FOREIGN;
  if (outline.fields.has(name) && (!isCall || (isSelf && !method))) return { isOwn: true };
  // Only code that tries a solution out makes an instance of the class that holds it.
  const isTrying = (use.scope.owner?.name ?? "main") === "main";
  if (!method || !(isSelf || method.isMethod || isTrying)) return FOREIGN;
  return { isOwn: true, routine: method, isCertain: isSelf && isCall && method.definitions === 1 };
}

function bindingOf({ name, at, isCall, scope: own }: Use): Binding | undefined {
  for (let scope: Use["scope"] | undefined = own; scope; scope = scope.outer) {
    const binding = scope.container && scope !== own ? undefined : scope.bindings.get(name);
    const { from = 0, to = 0 } = (scope === own && binding?.definition) || {};
    // As in `sum = sum(numbers)`.
    const isTooEarly = at < to && (isCall || at > from);
    if (binding && !isTooEarly) return binding;
  }
  return undefined;
}
