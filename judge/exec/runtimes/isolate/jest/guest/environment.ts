/** The parts of Node that tests and solutions have: a console, timers, and a little of `process`. */
import { installGlobals } from "../../guest/globals.ts";
import { createLoop } from "../../stdio/guest/loop.ts";
import { toText } from "./built-ins.ts";
import { conclude, print } from "./conclusion.ts";

export const formats = installGlobals(print);
export const loop = createLoop();

const requireSupplied: (name: string) => unknown = Reflect.get(globalThis, "require");

/** Node's own modules, as far as the isolate has them. */
export function requireBuiltIn(name: string): unknown {
  try {
    return requireSupplied(name);
  } catch {
    throw new Error(`Cannot load "${name}": there are no packages here, and few of Node's modules`);
  }
}

const realNow = Date.now;
const stream = { write: (text: unknown) => (print(toText(text)), true) };

// Timers don't wait, so the clock jumps as if they had.
Date.now = performance.now = () => realNow() + loop.skippedMs();
// Enough to reach a test's frame from inside the matchers.
Error.stackTraceLimit = 30;

Object.assign(globalThis, {
  process: {
    argv: ["node"],
    env: { NODE_ENV: "test" },
    platform: "linux",
    cwd: () => "/",
    stdout: stream,
    stderr: { ...stream },
    nextTick: (task: (...values: unknown[]) => void, ...values: unknown[]) =>
      loop.soon(() => task(...values)),
    exit() {
      conclude({ kind: "exited" });
      throw new Error("process.exit was called");
    },
  },
});
