/** Tells the heap what the built-ins change, so that it never has to search for it. */
import type { BuiltIns } from "../probe.ts";
import type { Copy, Heap } from "./heap.ts";
import { intercept, lengthOf } from "./realm.ts";

/** `grown` is by how many items a list did. */
type Follow = (copy: Copy, values: unknown[], grown: number) => void;

/** `settle` looks at the writes that are pending, whose indexes may be about to move. */
export function followMutators(builtIns: BuiltIns, heap: Heap, settle: () => void): void {
  const whole: Follow = (copy) => void heap.compare(copy);

  function follow(owner: object, names: string[], kind: Copy["kind"], then: Follow): void {
    for (const name of names) {
      intercept(owner, name, (original, self, values) => {
        const copy = heap.copies.get(self as object);
        if (!copy) return Reflect.apply(original, self, values);
        const isList = copy.kind === "list";
        if (isList) settle();
        const before = isList ? lengthOf(copy.object) : 0;
        let next = whole;
        try {
          const result = Reflect.apply(original, self, values);
          if (copy.kind === kind) next = then;
          return result;
        } finally {
          next(copy, values, isList ? lengthOf(copy.object) - before : 0);
        }
      });
    }
  }

  const array = builtIns.Array.prototype;
  const reordering = ["sort", "reverse", "fill", "copyWithin"];
  follow(array, ["push", "pop"], "list", (copy) => heap.compareEnd(copy));
  follow(array, ["shift", "unshift"], "list", (copy, _values, grown) => {
    heap.splice(copy, 0, Math.max(-grown, 0), Math.max(grown, 0));
    heap.compareEnd(copy);
  });
  follow(array, ["splice"], "list", (copy, values, grown) => {
    const [start] = values as [number];
    if (!Number.isInteger(start)) {
      heap.compare(copy);
      return;
    }
    const before = lengthOf(copy.object) - grown;
    const added = Math.max(values.length - 2, 0);
    const at = start < 0 ? Math.max(before + start, 0) : Math.min(start, before);
    heap.splice(copy, at, added - grown, added);
    heap.compareEnd(copy);
  });
  follow(array, reordering, "list", whole);
  follow(
    Object.getPrototypeOf(builtIns.Int8Array.prototype) as object,
    [...reordering, "set"],
    "list",
    whole,
  );

  const byKey: Follow = (copy, [key]) => heap.compareKey(copy, key);
  follow(builtIns.Set.prototype, ["add", "delete"], "set", byKey);
  follow(builtIns.Set.prototype, ["clear"], "set", whole);
  follow(builtIns.Map.prototype, ["set", "delete"], "map", byKey);
  follow(builtIns.Map.prototype, ["clear"], "map", whole);

  for (const [owner, names] of [
    [builtIns.Object, ["assign", "defineProperty", "defineProperties"]],
    [builtIns.Reflect, ["set", "defineProperty", "deleteProperty"]],
  ] as const) {
    for (const name of names) {
      intercept(owner, name, (original, self, values) => {
        try {
          return Reflect.apply(original, self, values);
        } finally {
          const copy = heap.copies.get(values[0] as object);
          if (copy) heap.compareField(copy, values[1]);
        }
      });
    }
  }
}
