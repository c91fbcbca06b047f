/** `require`, for test files, given files and the solution. */
import { createLibrary } from "../../guest/library.ts";
import { SOLUTION, type TestPlan } from "../plan.ts";
import { apply, guarded, keepingBuiltIns, NativeError } from "./built-ins.ts";
import { DEFINERS, type Body } from "./definitions.ts";
import { formats, requireBuiltIn } from "./environment.ts";
import { expect } from "./expect.ts";
import { jest } from "./mocks.ts";

interface Module {
  exports: unknown;
}

/** Given the test globals, it returns the module's function. */
type Source = (globals: object) => Body;

const EXTENSION = /\.[cm]?[jt]s$/;
const ENDINGS = [".js", ".ts", ".mjs", ".cjs", ".mts", ".cts", ".json", "/index.js", "/index.ts"];
const FRAMEWORK = { __esModule: true, ...DEFINERS, expect, jest, vi: jest };
const { keys } = Object;

// The runner's scripts have filled it. The solution must not find it.
const sources = Reflect.get(globalThis, "$modules") as Record<string, Source | undefined>;
Reflect.deleteProperty(globalThis, "$modules");

const loaded = { __proto__: null } as unknown as Record<string, Module | undefined>;
let testLibrary: Map<string, unknown> | undefined;

/** Tests have an `assert` of their own, which the solution can't reach and so can't replace. */
function assertNamed(name: string): unknown {
  const guard = (target: Body): Body =>
    new Proxy(target, {
      __proto__: null,
      apply: (_, __, values: unknown[]) => guarded(() => target(...values), true),
      get(_, key) {
        const member: unknown = (target as unknown as Record<PropertyKey, unknown>)[key];
        const isCheck =
          key === "strict" || key === "ok" || guarded(() => /equal$/i.test(String(key)));
        return isCheck && member ? guard(member as Body) : member;
      },
    } as ProxyHandler<Body>);
  return guard((testLibrary ??= createLibrary(formats)).get(name) as Body);
}

function pathOf(wanted: string, from: string): string {
  const steps = from.split("/").slice(0, -1);
  for (const step of wanted.split("/")) {
    if (step === "..") steps.pop();
    else if (step !== ".") steps.push(step);
  }
  return steps.join("/");
}

/** The name of a source, the module itself if it is the framework's, or nothing. */
function resolve(wanted: string, from: string, plan: TestPlan): string | object | undefined {
  if (from !== SOLUTION) {
    if (wanted === "@jest/globals" || wanted === "vitest") return FRAMEWORK;
    const plain = wanted.replace(/^node:/, "");
    if (plain === "assert" || plain === "assert/strict") return assertNamed(plain) as object;
  }
  const path = pathOf(wanted, from);
  const stem = path.replace(EXTENSION, "");
  const isSolution = (name: string): boolean => name === SOLUTION || name === plan.module;
  if (!wanted.startsWith(".")) return wanted === SOLUTION ? SOLUTION : undefined;
  if (isSolution(stem)) return SOLUTION;
  const file = [path, ...ENDINGS.map((ending) => stem + ending)].find(
    (name) => name in sources && (from !== SOLUTION || plan.given.includes(name)),
  );
  // As `../src/solution`, in the project that the tests were written for.
  if (file ?? isSolution(stem.replace(/.*\//, ""))) return file ?? SOLUTION;
  throw new NativeError(`Cannot find module "${wanted}"`);
}

/** The one place where the learner's code is loaded. It gets nothing of the framework. */
function loadSolution(module: Module, run: (globals: object) => unknown): void {
  const { exports } = module;
  const declared = keepingBuiltIns(() => run({}));
  // A source that exports nothing offers all that its top level declares.
  if (module.exports === exports && keys(exports as object).length === 0) module.exports = declared;
}

export function load(name: string, plan: TestPlan): unknown {
  const known = loaded[name];
  if (known) return known.exports;
  const module = (loaded[name] = { exports: {} });
  const require = (wanted: string): unknown => {
    const found = guarded(() => resolve(wanted, name, plan));
    return typeof found === "string" ? load(found, plan) : (found ?? requireBuiltIn(wanted));
  };
  const run = (globals: object): unknown => {
    const { exports } = module;
    return apply((sources[name] as Source)(globals), exports, [
      exports,
      require,
      module,
      name,
      ".",
    ]);
  };
  if (name === SOLUTION) loadSolution(module, run);
  else run(FRAMEWORK);
  return module.exports;
}
