export interface Formats {
  /** As `console.log` would print them. */
  format: (...values: unknown[]) => string;
  inspect: (value: unknown) => string;
}

/** Each is there only for a source that mentions one of its modules. */
interface Supplied {
  $library?: (formats: Formats) => Map<string, unknown>;
  $files?: (name: string, require: (name: string) => unknown) => unknown;
}

/** Gives a context what learners expect of Node, and takes away what could evade the limits. */
export function installGlobals(print: (text: string, isError: boolean) => void): Formats {
  const MAX_DEPTH = 4;

  function show(value: unknown, depth: number): string {
    if (typeof value === "string") return depth === 0 ? value : JSON.stringify(value);
    if (typeof value === "bigint") return `${value}n`;
    if (Object.is(value, -0)) return "-0";
    if (typeof value === "function") return `[Function ${value.name}]`;
    if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
    if (depth > MAX_DEPTH) return "…";

    const inner = (item: unknown): string => show(item, depth + 1);
    if (value instanceof Set) return `Set {${[...value].map(inner).join(", ")}}`;
    if (value instanceof Map) {
      return `Map {${[...value].map(([key, item]) => `${inner(key)} => ${inner(item)}`).join(", ")}}`;
    }
    if (Array.isArray(value) || ArrayBuffer.isView(value)) {
      return `[${Array.from(value as unknown[], inner).join(", ")}]`;
    }
    if (value instanceof Date || value instanceof RegExp) return String(value);
    const fields = Object.entries(value).map(([key, item]) => `${key}: ${inner(item)}`);
    return `{${fields.join(", ")}}`;
  }

  function fill(template: string, values: unknown[]): string {
    return template.replace(/%[sdifoOj%]/g, (mark) => {
      if (mark === "%%") return "%";
      if (values.length === 0) return mark;
      const value = values.shift();
      if (typeof value === "bigint" || !"dif".includes(mark.charAt(1))) return show(value, 0);
      return show(mark === "%i" ? Math.trunc(Number(value)) : Number(value), 0);
    });
  }

  function lineOf(values: unknown[]): string {
    const isTemplate =
      values.length > 1 && typeof values[0] === "string" && values[0].includes("%");
    let line = isTemplate ? fill(values.shift() as string, values) : "";
    for (let index = 0; index < values.length; index++) {
      line += (index > 0 || isTemplate ? " " : "") + show(values[index], 0);
    }
    return `${line}\n`;
  }

  const log = (...values: unknown[]): void => print(lineOf(values), false);
  const error = (...values: unknown[]): void => print(lineOf(values), true);

  function clone(value: unknown, copies: Map<unknown, unknown>): unknown {
    if (typeof value !== "object" || value === null) return value;
    if (copies.has(value)) return copies.get(value);
    if (ArrayBuffer.isView(value)) return (value as Uint8Array).slice();
    if (value instanceof Date) return new Date(value);
    const inner = (item: unknown): unknown => clone(item, copies);
    const keep = <Copy>(copy: Copy): Copy => (copies.set(value, copy), copy);
    if (value instanceof Set) {
      const copy = keep(new Set());
      for (const item of value) copy.add(inner(item));
      return copy;
    }
    if (value instanceof Map) {
      const copy = keep(new Map());
      for (const [key, item] of value) copy.set(inner(key), inner(item));
      return copy;
    }
    const copy = keep(Array.isArray(value) ? new Array<unknown>(value.length) : {});
    for (const [key, item] of Object.entries(value)) Reflect.set(copy, key, inner(item));
    return copy;
  }

  for (const name of ["WebAssembly", "SharedArrayBuffer", "Atomics"]) {
    Reflect.deleteProperty(globalThis, name);
  }
  Object.assign(console, {
    log,
    info: log,
    warn: error,
    error,
    debug: log,
    dir: log,
    table: log,
  });
  const exports = {};
  const formats: Formats = {
    format: (...values) => lineOf(values).slice(0, -1),
    inspect: (value) => (typeof value === "string" ? JSON.stringify(value) : show(value, 0)),
  };
  let library: Map<string, unknown> | undefined;
  function require(name: string): unknown {
    const supplied = globalThis as Supplied;
    const plain = name.replace(/^node:/, "");
    library ??= supplied.$library?.(formats);
    const found = library?.get(plain) ?? supplied.$files?.(plain, require);
    if (found) return found;
    throw new Error(`Cannot load "${name}": a solution is one file, without modules`);
  }
  Object.assign(globalThis, {
    exports,
    module: { exports },
    global: globalThis,
    performance: { now: Date.now },
    structuredClone: (value: unknown) => clone(value, new Map()),
    queueMicrotask: (task: () => void) => void Promise.resolve().then(task),
    require,
  });
  return formats;
}
