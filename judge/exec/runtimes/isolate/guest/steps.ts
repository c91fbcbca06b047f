import type { Shape } from "#core/types/shape.ts";
import type { Step, StepPlan, StepResult } from "../../../sandbox/steps.ts";

type Members = Record<string, unknown>;
type Maker = new (...values: unknown[]) => Members;
type Call = (...values: unknown[]) => unknown;

/** Gives a program the classes of its nodes, which it may replace with its own. */
export function installNodes({ nodes }: StepPlan): void {
  for (const { className, links } of Object.values(nodes)) {
    const made = {
      [className]: class {
        [link: string]: unknown;
        val: number;
        constructor(val = 0, ...linked: unknown[]) {
          this.val = val;
          for (const [at, link] of links.entries())
            this[link] = linked[at] ?? (link === "neighbors" ? [] : null);
        }
      },
    };
    Object.assign(globalThis, made, className === "Node" && { _Node: made.Node });
  }
}

/** Takes the steps that steps.ts describes. `find` gives what the program declares under a name. */
export function takeSteps(plan: StepPlan, steps: Step[], find: (name: string) => unknown): unknown {
  let rows: Step[1] = [];
  let made: Members[] = [];
  let found = new Map<Members, number>();

  function nodeAt(first: number, kind: string): Members {
    const { className, links } = plan.nodes[kind] as StepPlan["nodes"][string];
    const NodeClass = (find(className) ?? (globalThis as Members)[className]) as Maker;
    const unlinked: number[] = [];
    const make = (at: number): Members | null => {
      if (at < 0 || made[at]) return made[at] ?? null;
      unlinked.push(at);
      return (made[at] = new NodeClass(rows[at]?.[0]));
    };
    make(first);
    for (const at of unlinked) {
      const [node, [val, ...places]] = [made[at] as Members, rows[at] as Step[1][number]];
      node.val = val;
      if (links[0] === "neighbors") node.neighbors = places.map(make);
      else for (const [index, link] of links.entries()) node[link] = make(places[index] ?? -1);
    }
    return made[first] as Members;
  }

  function unpack(value: unknown, shape: Shape): unknown {
    if (value === null) return null;
    const items = value as unknown[];
    switch (shape.kind) {
      case "optional":
        return unpack(value, shape.item);
      case "array":
        return items.map((item) => unpack(item, shape.item));
      case "set":
        return new Set(items.map((item) => unpack(item, shape.item)));
      case "map":
        return new Map(
          (value as unknown[][]).map(([key, item]) => [key, unpack(item, shape.item)]),
        );
      case "tuple":
        return shape.items.map((item, at) => unpack(items[at], item));
      case "record":
        return Object.fromEntries(
          shape.fields.map(({ name, shape: own }) => [name, unpack((value as Members)[name], own)]),
        );
      case "long":
        return BigInt(value as number);
      case "float":
        return Number(value);
      default:
        return shape.kind in plan.nodes
          ? nodeAt((value as { node: number }).node, shape.kind)
          : value;
    }
  }

  /** What isn't of its type is left as it is, for the judge to name. */
  function pack(value: unknown, shape: Shape, described: unknown[]): unknown {
    if (value === undefined || value === null || shape.kind === "void") return null;
    if (typeof value !== "object") return value;
    const inner = (item: unknown, own: Shape = { kind: "json" }): unknown =>
      pack(item, own, described);
    switch (shape.kind) {
      case "optional":
        return inner(value, shape.item);
      case "array":
      case "set": {
        const isList = Array.isArray(value) || (shape.kind === "set" && value instanceof Set);
        return isList ? Array.from(value as unknown[], (item) => inner(item, shape.item)) : value;
      }
      case "map": {
        if (Array.isArray(value)) return "array";
        // An object's keys are always texts.
        const keyOf = (name: string): unknown =>
          shape.key.kind === "int" && String(Number(name)) === name ? Number(name) : name;
        return value instanceof Map
          ? Array.from(value, ([key, item]: unknown[]) => [key, inner(item, shape.item)])
          : Object.entries(value).map(([name, item]) => [keyOf(name), inner(item, shape.item)]);
      }
      case "tuple":
        return Array.isArray(value) ? value.map((item, at) => inner(item, shape.items[at])) : value;
      case "record":
        if (Array.isArray(value)) return value;
        return Object.fromEntries(
          Object.entries(value).map(([key, item]) => [
            key,
            inner(item, shape.fields.find(({ name }) => name === key)?.shape),
          ]),
        );
      default:
        return shape.kind in plan.nodes && "val" in value
          ? { node: describe(value, shape.kind, described) }
          : value;
    }
  }

  function describe(first: Members, kind: string, described: unknown[]): number {
    const { links } = plan.nodes[kind] as StepPlan["nodes"][string];
    const unread: Members[] = [];
    const placeOf = (node: unknown): number => {
      if (typeof node !== "object" || node === null) return -1;
      if (!found.has(node as Members)) {
        found.set(node as Members, found.size);
        unread.push(node as Members);
      }
      return found.get(node as Members) as number;
    };
    const place = placeOf(first);
    for (const node of unread) {
      const linked =
        links[0] === "neighbors"
          ? Array.from(node.neighbors as unknown[])
          : links.map((link) => node[link]);
      described.push([node.val ?? null, given.has(node), ...linked.map(placeOf)]);
    }
    return place;
  }

  let self: Members | undefined;
  let given = new Set<Members>();
  let errorsToShow = 10;

  function call({ role, name }: StepPlan["routines"][number], values: unknown[]): unknown {
    if (role === "function") return (find(name) as Call)(...values);
    if (role === "constructor") {
      const OwnClass = (find(name) ?? find("Solution")) as Maker | undefined;
      self = OwnClass && new OwnClass(...values);
      return null;
    }
    return (methodNamed(name) as Call).apply(self, values);
  }

  /** Without a class, functions of the top level stand for its methods. */
  function methodNamed(name: string): unknown {
    return self ? self[name] : find(name);
  }

  function resultOf(returned: unknown, shape: Shape): StepResult {
    const described: unknown[] = [];
    [found, given] = [new Map<Members, number>(), new Set(made)];
    return [described, pack(returned, shape, described)] as StepResult;
  }

  /** Running out of stack or memory is no error that the program chose to throw. */
  function thrown(error: unknown, { name, throws }: StepPlan["routines"][number]): [] {
    const isExhausted =
      error instanceof RangeError &&
      /call stack|allocation|maximum size|string length/.test(error.message);
    if (!throws || isExhausted) throw error;
    // It may be an accident, and then its author needs to see it.
    if (errorsToShow-- > 0) console.log(`${name}:`, error instanceof Error ? String(error) : error);
    return [];
  }

  const results: unknown[] = [];
  for (const [index, nodes, written] of steps) {
    const routine = plan.routines[index] as StepPlan["routines"][number];
    [rows, made] = [nodes, []];
    const values = routine.parameters.map((shape, at) => unpack(written[at], shape));
    if (routine.role === "method" && typeof methodNamed(routine.name) !== "function") {
      throw new TypeError(`There is no method named ${routine.name}`);
    }
    const finish = (returned: unknown): unknown[] =>
      resultOf(routine.changes === undefined ? returned : values[routine.changes], routine.result);
    let returned: unknown;
    try {
      returned = call(routine, values);
    } catch (error) {
      results.push(thrown(error, routine));
      continue;
    }
    if (returned instanceof Promise && routine.role === "function") {
      return returned
        .then(finish, (error: unknown) => thrown(error, routine))
        .then((result) => [result]);
    }
    results.push(finish(returned));
  }
  return results;
}
