/**
 * The matchers share a context with the learner's code, which can change the built-ins that they
 * stand on. So those are put back while the framework works. This file runs while they may be
 * changed: it calls no method, iterates nothing, and keeps lists as chains of object literals.
 */
import { TAMPERED } from "../plan.ts";

export const { apply } = Reflect;
const { defineProperty, deleteProperty, getOwnPropertyDescriptor, ownKeys } = Reflect;
const { getPrototypeOf, setPrototypeOf } = Reflect;
export const [NativeError, NativePromise, toText] = [Error, Promise, String];
const then = Reflect.get(Promise.prototype, "then");
const includes = Reflect.get(Array.prototype, "includes");
const slice = Reflect.get(String.prototype, "slice");

type Key = string | symbol;

/** A property as it should be. */
interface Property {
  key: Key;
  right: { value?: unknown; get?: unknown };
  next: Property | undefined;
}

interface Watched {
  owner: object;
  parent: object | null;
  keys: Key[];
  /** Those that can be changed. */
  properties: Property | undefined;
  next: Watched | undefined;
}

/** A property as it was found. Without a descriptor, it had been deleted. */
interface Change {
  owner: object;
  key: Key;
  found: PropertyDescriptor | undefined;
  isAdded: boolean;
  next: Change | undefined;
}

const WITH_PROTOTYPES = [
  ...[Array, ArrayBuffer, BigInt, Boolean, Date, Error, Function, Iterator, Map, Number, Promise],
  ...[RegExp, Set, String, Symbol, WeakMap, WeakSet],
];
const ITERATORS = [[], "", new Map(), new Set()].map((one) => one[Symbol.iterator]());
const OWNERS = [
  globalThis,
  ...[JSON, Math, Reflect, Object],
  ...WITH_PROTOTYPES.flatMap((type) => [type, type.prototype as object]),
  ...[...ITERATORS, Uint8Array.prototype].map((one) => getPrototypeOf(one) as object),
  // The last is looked at first.
  Object.prototype,
];
const scope = globalThis;

let watched: Watched | undefined;
let isGuarded = false;

function watchBuiltIns(): void {
  for (const owner of OWNERS) {
    const keys = ownKeys(owner);
    let properties: Property | undefined;
    for (let at = 0; at < keys.length; at++) {
      const key = keys[at] as Key;
      const right = getOwnPropertyDescriptor(owner, key);
      if (right?.configurable) properties = { key, right, next: properties };
    }
    watched = { owner, parent: getPrototypeOf(owner), keys, properties, next: watched };
  }
}

function refuse(key: Key): never {
  throw new NativeError(TAMPERED + toText(key));
}

function put(owner: object, key: Key, descriptor: PropertyDescriptor | undefined): boolean {
  if (!descriptor) return deleteProperty(owner, key);
  setPrototypeOf(descriptor, null);
  return defineProperty(owner, key, descriptor);
}

/** A new method, such as `Array.prototype.last`, which hides nothing and so misleads no matcher. */
function isHarmless({ parent }: Watched, key: Key): boolean {
  return typeof key === "string" && key >= "A" && parent !== null && !(key in parent);
}

function undoAdditions(one: Watched, earlier: Change | undefined): Change | undefined {
  const { owner, keys } = one;
  const present = ownKeys(owner);
  let changes = earlier;
  for (let at = 0; at < present.length; at++) {
    const key = present[at] as Key;
    if (key === keys[at] || apply(includes, keys, [key])) continue;
    const found = getOwnPropertyDescriptor(owner, key);
    if (deleteProperty(owner, key)) changes = { owner, key, found, isAdded: true, next: changes };
    else if (!isHarmless(one, key)) refuse(key);
  }
  return changes;
}

/**
 * Puts every built-in back, and returns what it found in their places. Its inner loop is kept short:
 * were it hot, V8 would optimize it in every context, which costs more than the rest of a test.
 */
function undoChanges(): Change | undefined {
  let changes: Change | undefined;
  for (let one = watched; one; one = one.next) {
    const { owner, parent, keys } = one;
    if (getPrototypeOf(owner) !== parent && !setPrototypeOf(owner, parent)) refuse("__proto__");
    // This is Object.prototype, and every descriptor inherits what is added to it.
    if (parent === null) changes = undoAdditions(one, changes);
    for (let property = one.properties; property; property = property.next) {
      const { key, right } = property;
      const found = getOwnPropertyDescriptor(owner, key);
      if (found && found.value === right.value && found.get === right.get) continue;
      if (!put(owner, key, right as PropertyDescriptor)) refuse(key);
      changes = { owner, key, found, isAdded: false, next: changes };
    }
    if (owner !== scope && ownKeys(owner).length > keys.length)
      changes = undoAdditions(one, changes);
  }
  return changes;
}

function redo(changes: Change | undefined, lasts?: (change: Change) => boolean): void {
  for (let one = changes; one; one = one.next) {
    if (!lasts || lasts(one)) put(one.owner, one.key, one.found);
  }
}

/**
 * Runs a task on the true built-ins. A test's spies and a solution's additions then come back.
 * `mayRunSolution` is for a task that looks into the solution's objects, which may have getters.
 */
export function guarded<Result>(task: () => Result, mayRunSolution = false): Result {
  if (isGuarded) return task();
  const changes = undoChanges();
  isGuarded = true;
  try {
    const result = task();
    const meanwhile = mayRunSolution ? undoChanges() : undefined;
    return meanwhile ? refuse(meanwhile.key) : result;
  } finally {
    isGuarded = false;
    redo(changes);
  }
}

/**
 * Takes the built-ins to be right as they now are, and runs the solution's top level. Of its changes
 * to them only the additions last, and none to Object.prototype, which would see the tests' objects.
 */
export function keepingBuiltIns<Result>(topLevel: () => Result): Result {
  watchBuiltIns();
  try {
    return topLevel();
  } finally {
    redo(undoChanges(), ({ owner, isAdded }) => isAdded && getPrototypeOf(owner) !== null);
  }
}

/** Its start, or with a negative length its end. */
export function clip(text: string, length: number): string {
  return apply(slice, text, length < 0 ? [length] : [0, length]);
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return (typeof value === "object" && value !== null) || typeof value === "function";
}

type Listener = (value: unknown) => void;

/** Listens to a promise, whatever has become of `Promise.prototype`. False for anything else. */
export function whenSettled(value: unknown, onValue: Listener, onError: Listener): boolean {
  if (!isObject(value)) return false;
  try {
    void apply(then, value, [onValue, onError]);
  } catch {
    if (typeof value.then !== "function") return false;
    (value as unknown as PromiseLike<unknown>).then(onValue, onError);
  }
  return true;
}
