/**
 * `describe`, `test` and the hooks. The solution may have run and changed any built-in, so what is
 * defined is kept in chains of object literals, and not in arrays.
 */
import { apply, clip, guarded, NativeError, toText, whenSettled } from "./built-ins.ts";
import { fail, stackHere } from "./conclusion.ts";
import { loadEach } from "./libraries.cjs";

export type Body = (...values: unknown[]) => unknown;
type Hook = "beforeAll" | "beforeEach" | "afterEach" | "afterAll";
type Mode = "plain" | "only" | "skip";

export interface Chain<Item> {
  item: Item;
  next: Chain<Item> | undefined;
}

/** A `describe`. Its hooks are chained from the last to the first. */
interface Block extends Record<Hook, Chain<Body> | undefined> {
  prefix: string;
  isOnly: boolean;
  parent: Block | undefined;
}

interface Test {
  name: string;
  body: Body;
  block: Block;
  isOnly: boolean;
  /** Where it was defined, if the tests are being listed. */
  stack: string;
}

const NAME_CHARS = 200;
const NO_HOOKS = {
  beforeAll: undefined,
  beforeEach: undefined,
  afterEach: undefined,
  afterAll: undefined,
};

const uses = { __proto__: null } as unknown as Record<string, number | undefined>;
let block: Block = { prefix: "", isOnly: false, parent: undefined, ...NO_HOOKS };
let tests: Chain<Test> | undefined;
let state: "listing" | "finding" | "running" = "finding";

function titleOf(title: unknown): string {
  return toText(typeof title === "function" ? title.name : title);
}

function checkBody(body: unknown): asserts body is Body {
  if (state === "running") throw new NativeError("Tests and hooks can't be defined inside a test");
  if (typeof body !== "function") throw new NativeError("A function is missing here");
}

const placeHere = (): string => (state === "listing" ? stackHere() : "");

function addTest(mode: Mode, title: unknown, body: unknown, stack: string): void {
  checkBody(body);
  const plain = clip(block.prefix + titleOf(title), NAME_CHARS) || "test";
  let name = plain;
  while (name in uses) name = `${plain} (${(uses[plain] = (uses[plain] ?? 1) + 1)})`;
  uses[name] = 1;
  const isOnly = mode === "only" || block.isOnly;
  tests = { item: { name, body, block, isOnly, stack }, next: tests };
}

function addBlock(mode: Mode, title: unknown, body: unknown): void {
  checkBody(body);
  const parent = block;
  const prefix = `${parent.prefix}${titleOf(title)} › `;
  block = { prefix, isOnly: mode === "only" || parent.isOnly, parent, ...NO_HOOKS };
  try {
    if (whenSettled(body(), () => undefined, fail))
      throw new NativeError("The function of a describe can't be async");
  } finally {
    block = parent;
  }
}

/** The titles and the arguments that Jest makes of a table. */
function rowsOf(table: unknown[], title: unknown): { title: string; values: unknown[] }[] {
  return guarded(() => {
    const rows: ReturnType<typeof rowsOf> = [];
    const each: unknown = loadEach().bind((filled, valuesOf) => {
      rows.push({ title: filled, values: (valuesOf as Body)() as unknown[] });
    }, false);
    ((each as Body)(...table) as Body)(title, (...values: unknown[]) => values);
    return rows;
  });
}

/** With `skip`, `only` and `each`. */
function definer(add: typeof addTest, mode: Mode = "plain"): Body {
  const define: typeof add = mode === "skip" ? () => undefined : add;
  const each = (...table: unknown[]): Body => {
    const stack = placeHere();
    return (title, body) => {
      checkBody(body);
      const rows = rowsOf(table, title);
      for (let at = 0, row; at < rows.length && (row = rows[at]); at++) {
        const { values } = row;
        const withValues: Body =
          body.length > values.length && add === addTest
            ? (done) => body(...values, done)
            : () => apply(body, undefined, values);
        define(mode, row.title, withValues, stack);
      }
    };
  };
  const plain: Body = (title, body) => define(mode, title, body, placeHere());
  const modes = mode === "plain" && { only: definer(add, "only"), skip: definer(add, "skip") };
  return Object.assign(plain, { each, concurrent: plain, todo: () => undefined }, modes);
}

const hookAdder = (hook: Hook) => (body: unknown) => {
  checkBody(body);
  block[hook] = { item: body, next: block[hook] };
};

const test = definer(addTest);
const xtest = definer(addTest, "skip");

export const DEFINERS = {
  describe: definer(addBlock),
  fdescribe: definer(addBlock, "only"),
  xdescribe: definer(addBlock, "skip"),
  test,
  it: test,
  fit: definer(addTest, "only"),
  xtest,
  xit: xtest,
  beforeAll: hookAdder("beforeAll"),
  beforeEach: hookAdder("beforeEach"),
  afterEach: hookAdder("afterEach"),
  afterAll: hookAdder("afterAll"),
};

/** The tests that `define` defines, in order, but for those that Jest would leave out. */
export function listTests(define: () => void): Pick<Test, "name" | "stack">[] {
  state = "listing";
  define();
  return guarded(() => {
    const all: Test[] = [];
    for (let one = tests; one; one = one.next) all.push(one.item);
    const chosen = all.some(({ isOnly }) => isOnly) ? all.filter(({ isOnly }) => isOnly) : all;
    return chosen.reverse().map(({ name, stack }) => ({ name, stack }));
  });
}

/** One test of those that `define` defines, amid its hooks, in the order in which they run. */
export function stepsOf(name: string, define: () => void): Chain<Body> | undefined {
  define();
  state = "running";
  let found = tests;
  while (found && found.item.name !== name) found = found.next;
  if (!found) throw new NativeError("With this code, the test file does not define the test");

  // They are chained from the last step back. Outer blocks begin first, and end last.
  let steps: Chain<Body> | undefined;
  const putFirst = (hooks: Chain<Body> | undefined): void => {
    for (let one = hooks; one; one = one.next) steps = { item: one.item, next: steps };
  };
  const after = (hook: Hook, inner: Block | undefined): void => {
    if (!inner) return;
    after(hook, inner.parent);
    putFirst(inner[hook]);
  };
  const before = (hook: Hook, inner: Block | undefined): void => {
    for (let one = inner; one; one = one.parent) putFirst(one[hook]);
  };
  const { body, block: own } = found.item;
  after("afterAll", own);
  after("afterEach", own);
  putFirst({ item: body, next: undefined });
  before("beforeEach", own);
  before("beforeAll", own);
  return steps;
}
