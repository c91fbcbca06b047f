/** Looking at the program's objects, from a context of our own, in ways that run none of its code. */
import type { ObjectKind } from "#core/tracing/trace.ts";
import { INSERTED, type BuiltIns } from "../probe.ts";

export type Method = (...values: unknown[]) => unknown;

/** Stands for a hole, a missing field, or a variable in its dead zone. */
export const ABSENT: symbol = Symbol("empty");
const ACCESSOR: symbol = Symbol("(getter)");
export const STAND_INS: unknown[] = [ABSENT, ACCESSOR];

const { getOwnPropertyDescriptor, getPrototypeOf, apply } = Reflect;
const TYPED_ARRAY = getPrototypeOf(Int8Array.prototype) as object;

export function isObject(value: unknown): value is object {
  return (typeof value === "object" && value !== null) || typeof value === "function";
}

export function ownValue(owner: object, key: PropertyKey): unknown {
  const found = getOwnPropertyDescriptor(owner, key);
  if (!found) return ABSENT;
  return "value" in found ? found.value : ACCESSOR;
}

export function lengthOf(list: object): number {
  return Array.isArray(list) ? list.length : (Reflect.get(TYPED_ARRAY, "length", list) as number);
}

/** Has `around` run in the place of a built-in, which keeps its name and looks native. */
export function intercept(
  owner: object,
  name: string,
  around: (original: Method, self: unknown, values: unknown[]) => unknown,
): void {
  Reflect.set(owner, name, new Proxy(Reflect.get(owner, name) as Method, { apply: around }));
}

/** What a built-in says of an object, or nothing if the object is not its own. */
function attempt<Result>(ask: () => Result): Result | undefined {
  try {
    return ask();
  } catch {
    return undefined;
  }
}

export class Realm {
  readonly builtIns: BuiltIns;
  /** A look at one would run its traps. */
  private readonly opaque = new WeakSet<object>();

  constructor(builtIns: BuiltIns) {
    this.builtIns = builtIns;
    this.opaque.add(builtIns.global);
    const noted = (proxy: object): object => (this.opaque.add(proxy), proxy);
    intercept(builtIns.Proxy, "revocable", (original, self, values) => {
      const made = apply(original, self, values) as { proxy: object };
      noted(made.proxy);
      return made;
    });
    const construct = (original: ProxyConstructor, values: unknown[]): object =>
      noted(Reflect.construct(original, values) as object);
    builtIns.setGlobal("Proxy", new Proxy(builtIns.Proxy, { construct }));
    intercept(builtIns.Function.prototype, "toString", (original, self) =>
      (apply(original, self, []) as string)
        .split(INSERTED.start)
        .map((part, at) => (at === 0 ? part : part.split(INSERTED.end)[1]))
        .join(""),
    );
  }

  /** Its own value or an inherited one, if that is plain data. */
  field(owner: unknown, key: PropertyKey): unknown {
    for (let one = owner; isObject(one) && !this.opaque.has(one); one = getPrototypeOf(one)) {
      const value = ownValue(one, key);
      if (value !== ABSENT) return value;
    }
    return ABSENT;
  }

  /** For an object that is shown as text, and has no parts. */
  textOf(object: object): string | undefined {
    if (this.opaque.has(object)) return object === this.builtIns.global ? "globalThis" : "Proxy";
    if (this.inherits(object, this.builtIns.Date))
      return attempt(() => Date.prototype.toISOString.call(object)) ?? "Invalid Date";
    if (!this.inherits(object, this.builtIns.RegExp)) return undefined;
    return attempt(() => `/${Reflect.get(RegExp.prototype, "source", object)}/`);
  }

  kindOf(object: object): ObjectKind {
    if (typeof object === "function") return "function";
    if (Array.isArray(object) || Reflect.get(TYPED_ARRAY, Symbol.toStringTag, object))
      return "list";
    const is = (own: typeof Map | typeof Set, theirs: typeof own): boolean =>
      this.inherits(object, theirs) &&
      attempt((): unknown => Reflect.get(own.prototype, "size", object)) !== undefined;
    if (is(Set, this.builtIns.Set)) return "set";
    return is(Map, this.builtIns.Map) ? "map" : "instance";
  }

  /** A function's name, or that of an object's class unless it is a plain one. */
  nameOf(object: object): string | undefined {
    const maker = typeof object === "function" ? object : this.field(object, "constructor");
    const own = this.field(maker, "name");
    const name = typeof own === "string" ? own : this.field(object, Symbol.toStringTag);
    const isPlain = maker !== object && ["Object", "Array", "Map", "Set"].includes(name as string);
    return typeof name === "string" && name !== "" && !isPlain ? name : undefined;
  }

  describeError(error: unknown): string {
    if (!isObject(error)) return String(error);
    const parts = [this.field(error, "name"), this.field(error, "message")];
    return parts.filter((part) => typeof part === "string" && part !== "").join(": ") || "Object";
  }

  private inherits(object: object, { prototype }: { prototype: unknown }): boolean {
    let one = getPrototypeOf(object);
    while (one && one !== prototype && !this.opaque.has(one)) one = getPrototypeOf(one);
    return one === prototype;
  }
}
