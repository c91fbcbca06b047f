import type { Shape } from "#core/types/shape.ts";
import type { Step, StepPlan } from "../../../sandbox/steps.ts";
import type { installNodes, takeSteps } from "./steps.ts";
import type { createEncoder } from "./encoder.ts";
import type { installGlobals } from "./globals.ts";

export interface CallPlan {
  functionName: string;
  /** Of its parameters. */
  names: string[];
  /** Theirs, only where JSON.parse alone would give some value the wrong kind of number. */
  shapes?: Shape[];
  steps?: StepPlan;
  maxChars: number;
  keptOutputChars: number;
}

/**
 * Given a CallPlan and an input, both JSON, it calls the program. Either way it then reports
 * `{ending, output}` as JSON; the ending of an async function is known only at a second look.
 */
export type Harness = (plan?: string, input?: string) => string;

type Callable = (...values: unknown[]) => unknown;
/** What the source's top level declares, of the names that matter. All else is false. */
type Declared = Record<string, unknown>;

/** A program that subverts this can only misreport its own answer, which it chooses anyway. */
export function createHarness(
  makeEncoder: typeof createEncoder,
  makeGlobals: typeof installGlobals,
  makeNodes: typeof installNodes,
  runSteps: typeof takeSteps,
): Harness {
  const { parse, stringify } = JSON;
  const { apply } = Reflect;
  const slice = Reflect.get(String.prototype, "slice");
  const then = Reflect.get(Promise.prototype, "then");
  const [NativePromise, NativeError, toText] = [Promise, Error, String];
  const encode = makeEncoder();
  const scope = globalThis as unknown as {
    $topLevel?: () => Declared;
    $onPrint?: (text: string) => void;
    module: { exports: unknown };
  };
  let plan: CallPlan;
  let declared: Declared = {};
  let solution: Callable | undefined;
  let [ending, output, printed] = ["", "", 0];

  makeGlobals((text) => {
    scope.$onPrint?.(text);
    if (printed < plan.keptOutputChars) output += apply(slice, text, [0, plan.keptOutputChars]);
    printed += text.length;
    if (printed > plan.maxChars) throw new RangeError("Too much output");
  });

  /** For plain arguments, and for a tool's JSON. A long is a bigint, however small, and no float is. */
  function widen(value: unknown, shape: Shape): unknown {
    if (value === null || shape.kind === "json") return value;
    if (shape.kind === "optional") return widen(value, shape.item);
    if (typeof value !== "object") {
      if (shape.kind === "long") return BigInt(value as number);
      return typeof value === "bigint" ? Number(value) : value;
    }
    const shapeAt = (key: string | number): Shape | undefined => {
      if ("item" in shape) return shape.item;
      if ("items" in shape) return shape.items[Number(key)];
      return "fields" in shape ? shape.fields.find(({ name }) => name === key)?.shape : undefined;
    };
    const inner = (item: unknown, key: string | number): unknown =>
      widen(item, shapeAt(key) ?? { kind: "json" });
    if (Array.isArray(value)) return value.map(inner);
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, inner(item, key)]));
  }

  function keepDigits(_key: string, value: unknown, context?: { source: string }): unknown {
    const inexact = typeof value === "number" && !Number.isSafeInteger(value);
    return inexact && context && /^-?\d+$/.test(context.source) ? BigInt(context.source) : value;
  }

  function decode(input: string): unknown[] {
    const { names, shapes } = plan;
    const named = parse(input, shapes && keepDigits) as Record<string, unknown>;
    return names.map((name, at) =>
      shapes ? widen(named[name], shapes[at] as Shape) : named[name],
    );
  }

  function find(name: string): Callable | undefined {
    const exported = scope.module.exports as Record<string, unknown> | undefined;
    if (typeof declared[name] === "function") return declared[name] as Callable;
    if (name !== plan.functionName) return undefined;
    const Solution = declared.Solution as (new () => Record<string, Callable>) | undefined;
    if (typeof Solution === "function" && name in Solution.prototype) {
      const instance = new Solution();
      return (...values) => apply(instance[name] as Callable, instance, values);
    }
    const fallback = exported?.default as Record<string, unknown> | undefined;
    const candidates = [exported?.[name], exported, fallback?.[name], fallback];
    return candidates.find((candidate) => typeof candidate === "function") as Callable | undefined;
  }

  /** A class may go by the name `Solution`, or be only its functions. */
  function hasMethods(): boolean {
    const method = plan.steps?.routines[1];
    return method !== undefined && (find("Solution") ?? find(method.name)) !== undefined;
  }

  function succeed(value: unknown): void {
    try {
      ending = encode(value, plan.maxChars);
    } catch (error) {
      fail(error);
    }
  }

  function fail(error: unknown): void {
    const clip = (text: string): string => stringify(apply(slice, text, [0, 8000]));
    let [text, trace] = ["Error", ""];
    try {
      text = toText(error);
      if (error instanceof NativeError) trace = toText(error.stack);
    } catch {
      // What was thrown refuses to become text.
    }
    ending = `{"kind":"threw","error":{"text":${clip(text)},"trace":${clip(trace)}}}`;
  }

  function call(input: string): void {
    [ending, output, printed] = ['{"kind":"unsettled"}', "", 0];
    try {
      const { steps } = plan;
      const values = steps ? (parse(input, plan.shapes && keepDigits) as Step[]) : decode(input);
      const topLevel = scope.$topLevel;
      delete scope.$topLevel;
      if (topLevel) {
        if (steps) makeNodes(steps);
        declared = topLevel();
        solution = find(plan.functionName);
      }
      if (!solution && !hasMethods()) {
        ending = '{"kind":"missing"}';
        return;
      }
      const result: unknown = steps
        ? runSteps(steps, values as Step[], find)
        : apply(solution as Callable, undefined, values);
      if (result instanceof NativePromise) void apply(then, result, [succeed, fail]);
      else succeed(result);
    } catch (error) {
      fail(error);
    }
  }

  return (planJson, input) => {
    if (planJson !== undefined && input !== undefined) {
      plan = parse(planJson) as CallPlan;
      call(input);
    }
    const reported = printed > plan.maxChars ? '{"kind":"output"}' : ending;
    return `{"ending":${reported},"output":${stringify(output)}}`;
  };
}
