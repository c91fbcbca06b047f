import type { BuiltIns } from "./probe.ts";

/** It is sent into the program's context as text, before the program. */
export function builtInsHere(setProbe: BuiltIns["setProbe"]): BuiltIns {
  const global = globalThis;
  const { defineProperty, getOwnPropertyDescriptor, hasOwn } = Object;
  return {
    ...{ Array, Date, Function, Int8Array, Map, Object, Proxy, Reflect, RegExp, Set },
    global,
    setProbe,
    setGlobal: (name, value) =>
      void defineProperty(global, name, { value, writable: true, configurable: true }),
    globalNamed(name, otherwise) {
      const found = getOwnPropertyDescriptor(global, name);
      return found && hasOwn(found, "value") ? (found.value as unknown) : otherwise;
    },
  };
}
