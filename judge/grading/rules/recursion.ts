import type { Routine } from "./outline.ts";

export interface Call {
  /** Undefined at the top level. */
  from?: Routine;
  to: Routine;
  at: number;
}

/** A call that closes a circle, among those that the starts lead to. */
export function recursiveCall(calls: Call[], starts: (Routine | undefined)[]): Call | undefined {
  const made = Map.groupBy(calls, ({ from }) => from);
  const states = new Map<Routine | undefined, "open" | "done">();
  // Depth first, with a stack of its own: a chain of calls may be thousands long.
  const stack: { routine?: Routine; left: Call[] }[] = [];
  const enter = (routine?: Routine): void => {
    if (states.has(routine)) return;
    states.set(routine, "open");
    stack.push({ routine, left: made.get(routine)?.toReversed() ?? [] });
  };
  for (const start of starts) {
    enter(start);
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      const call = top.left.pop();
      if (!call) states.set(stack.pop()?.routine, "done");
      else if (states.get(call.to) === "open") return call;
      else enter(call.to);
    }
  }
  return undefined;
}
