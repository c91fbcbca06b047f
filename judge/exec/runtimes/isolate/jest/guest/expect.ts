/** Jest's `expect`, behind a front that runs each matcher on the true built-ins. */
import { expect as jestExpect } from "expect";
import { stringify } from "jest-matcher-utils";
import { apply, guarded, isObject, NativePromise, whenSettled } from "./built-ins.ts";
import { fail, hold, noteAssertion, stackHere, type Values } from "./conclusion.ts";

type Callable = (...values: unknown[]) => unknown;
type Matchers = Record<string, Callable> & { not: Record<string, Callable> };

interface Subject {
  received: unknown;
  isNot: boolean;
  promise: "resolves" | "rejects" | undefined;
}

/** Names that Jest had until version 30, and that Vitest has. */
const ALIASES: Record<string, string | undefined> = {
  toBeCalled: "toHaveBeenCalled",
  toBeCalledTimes: "toHaveBeenCalledTimes",
  toBeCalledWith: "toHaveBeenCalledWith",
  lastCalledWith: "toHaveBeenLastCalledWith",
  nthCalledWith: "toHaveBeenNthCalledWith",
  toReturn: "toHaveReturned",
  toReturnTimes: "toHaveReturnedTimes",
  toReturnWith: "toHaveReturnedWith",
  lastReturnedWith: "toHaveLastReturnedWith",
  nthReturnedWith: "toHaveNthReturnedWith",
  toThrowError: "toThrow",
};
const EQUALITIES = ["toBe", "toEqual", "toStrictEqual"];

const ignore = (): void => undefined;

class Expectation {
  readonly #subject: Subject;

  constructor(subject: Subject) {
    this.#subject = subject;
  }

  get not(): Expectation {
    return new Expectation({ ...this.#subject, isNot: true });
  }

  get resolves(): Expectation {
    return new Expectation({ ...this.#subject, promise: "resolves" });
  }

  get rejects(): Expectation {
    return new Expectation({ ...this.#subject, promise: "rejects" });
  }

  static offer(name: string, matcher = name): void {
    Reflect.set(this.prototype, name, function (this: Expectation, ...values: unknown[]) {
      const subject = this.#subject;
      return (subject.promise ? matchLater : matchNow)(subject, matcher, values);
    });
  }
}

function valuesOf(
  { received, isNot }: Subject,
  name: string,
  values: unknown[],
  text: string,
): Values {
  if (EQUALITIES.includes(name) && !text.includes("Received promise")) {
    return { expected: (isNot ? "not " : "") + stringify(values[0]), actual: stringify(received) };
  }
  const actual = /^(?:Received|Error)[\w ]*: +(.+)$/m.exec(text)?.[1];
  return { expected: actual && /^Expected[\w ]*: +(.+)$/m.exec(text)?.[1], actual };
}

/** Jest is given `standIn` for what was received, so that it runs none of the solution's calls. */
function match(subject: Subject, name: string, values: unknown[], standIn: unknown): unknown {
  const note = (error: unknown): void =>
    guarded(() => {
      const text = isObject(error) ? String(error.message) : "";
      noteAssertion(error, valuesOf(subject, name, values, text));
    });
  const result = guarded(
    () => {
      const all = jestExpect(standIn);
      const matchers = (subject.promise ? all[subject.promise] : all) as unknown as Matchers;
      try {
        return (subject.isNot ? matchers.not : matchers)[name]?.(...values);
      } catch (error) {
        note(error);
        throw error;
      }
    },
    isObject(subject.received) || isObject(values[0]),
  );
  // Of a matcher that a test defined as async.
  if (isObject(result)) {
    const release = hold();
    whenSettled(result, release, (error) => {
      note(error);
      fail(error);
    });
  }
  return result;
}

function matchNow(subject: Subject, name: string, values: unknown[]): unknown {
  const { received } = subject;
  if (name !== "toThrow" || typeof received !== "function") {
    return match(subject, name, values, received);
  }
  try {
    apply(received, undefined, []);
  } catch (thrown) {
    try {
      return match(subject, name, values, () => {
        throw thrown;
      });
    } catch (error) {
      throw withCause(error, thrown);
    }
  }
  return match(subject, name, values, ignore);
}

/** So that the failure names the line at which the solution threw. */
function withCause(error: unknown, thrown: unknown): unknown {
  if (isObject(error) && isObject(thrown) && typeof thrown.stack === "string")
    error.stack = `${error.stack as string}\n${thrown.stack}`;
  return error;
}

/** It fails the test even if the test forgets to wait for it. */
function matchLater(subject: Subject, name: string, values: unknown[]): Promise<unknown> {
  const { received } = subject;
  const promise: unknown =
    typeof received === "function" ? apply(received, undefined, []) : received;
  const caller = stackHere();
  const release = hold();
  return new NativePromise((resolve) => {
    const check = (settled: unknown, standIn: unknown): void => {
      try {
        resolve(match({ ...subject, received: settled }, name, values, standIn));
        release();
      } catch (error) {
        fail(withCause(error, settled), caller);
      }
    };
    // Jest listens to these as to promises, and they answer at once.
    const isPromise = whenSettled(
      promise,
      (value) => check(value, { then: (onValue: Callable) => onValue(value) }),
      (error) => check(error, { then: (_: Callable, onError: Callable) => onError(error) }),
    );
    if (!isPromise) check(promise, promise);
  });
}

for (const name of Object.keys(jestExpect(0).resolves)) if (name !== "not") Expectation.offer(name);
for (const [name, matcher] of Object.entries(ALIASES)) Expectation.offer(name, matcher);

const front = (received: unknown): Expectation =>
  new Expectation({ received, isNot: false, promise: undefined });

export const expect = Object.assign(front, jestExpect, {
  extend(matchers: Parameters<typeof jestExpect.extend>[0]): void {
    guarded(() => {
      jestExpect.extend(matchers);
      for (const name of Object.keys(matchers)) {
        Expectation.offer(name);
        Reflect.set(front, name, Reflect.get(jestExpect, name));
      }
    });
  },
});

/** Throws if `expect.assertions` or `expect.hasAssertions` asked for what didn't happen. */
export function checkAssertionCount(): void {
  const { expectedAssertionsNumber, isExpectingAssertions } = jestExpect.getState();
  if (expectedAssertionsNumber === null && !isExpectingAssertions) return;
  const error = guarded(() => jestExpect.extractExpectedAssertionsErrors()[0]?.error);
  if (!error) return;
  noteAssertion(error, { expected: undefined, actual: undefined });
  throw error;
}
