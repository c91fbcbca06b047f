/**
 * What the judge and a runner say to each other: a JSON object a line, over standard input and
 * output. A runner announces `ready`, then serves requests in order. It reports what a program did
 * and used, and never knows the right answer.
 */
import { z } from "zod";
import type { Limits } from "#core/problems/manifest.ts";
import type { Signature } from "#core/problems/signature.ts";
import type { Surroundings } from "#core/problems/surroundings.ts";
import type { Shape } from "#core/types/shape.ts";
import { executedSchema, type Execute } from "./box-protocol.ts";
import type { StepPlan } from "./steps.ts";
import { PIECE_CHARS } from "./trace-text.ts";

export interface Parameter {
  name: string;
  shape: Shape;
}

export interface UnitSpec {
  /** The name that the test files import the spec's source by. */
  module: string;
  /** Texts by name. They may import each other, and some may hold no tests. */
  files: Record<string, string>;
}

/** A program, and how to call it. */
export interface CallSpec extends Surroundings {
  language: string;
  source: string;
  functionName: string;
  parameters: Parameter[];
  /** With this, an input is a list of steps, and what is returned is a list of their results. */
  steps?: StepPlan;
  /** With this, an input asks for unit tests, as `unit-tests.ts` says, and no function is called. */
  unit?: UnitSpec;
  /** Of a solution. Only compiled languages need it, to write their harness. */
  signature?: Signature;
  /** What runs in place of the function: in Python, a module of `runtimes/python/drivers`. */
  driver?: "terminal" | "unit";
  /** An outcome has all that was printed, and not only its start. */
  keepsOutput?: boolean;
  /** The program is recorded, and each outcome has its `trace`. */
  traced?: boolean;
  /** With `traced`, for a recorder that can't import `core/tracing/limits.ts`. */
  traceLimits?: Record<"steps" | "bytes" | "textLength" | "items" | "newObjects" | "reads", number>;
  /** With `traced`: the `trace` is no steps, but a `Hotspot`. */
  profiled?: boolean;
  /** For each call. */
  limits: Limits;
  /** Calls may share their globals, which is quicker. Never for a solution. */
  sharedState?: boolean;
}

export type Request =
  /** A submission is expected: do beforehand what can be done. No reply. */
  | { type: "warm" }
  /** Make way for a new runner, which says "ready". Nothing is sent until it has. */
  | { type: "renew" }
  /** Replied to with `loaded` or `rejected`. */
  | { type: "load"; id: string; spec: CallSpec; keptOutputChars: number }
  /**
   * Each input is a JSON object of named arguments, and is replied to with an `outcome`. A call that
   * computes or sleeps for `sliceMs` ends with `time` or `wall`, and the inputs after it are dropped.
   * A runner that is dear to replace also drops them once its calls have computed for `pauseAfterMs`.
   */
  | { type: "run"; id: string; inputs: string[]; sliceMs?: number; pauseAfterMs?: number }
  /** No reply. Like `measure`, it is sent only to the runners of a reusable runtime. */
  | { type: "release"; id: string }
  /** Replied to with `measured`. */
  | { type: "measure" }
  | Execute;

/** The start of what a program wrote, fit to be stored and shown. */
export function readable(text: string, length: number): string {
  return text.slice(0, length).toWellFormed().replaceAll("\0", "␀");
}

export const clipped = (length: number): z.ZodType<string> =>
  z.string().transform((text) => readable(text, length));

/** For JSON that a program may have had a hand in. Undefined if it is nonsense. */
export function parseUntrusted<Parsed>(
  schema: z.ZodType<Parsed>,
  json: string,
): Parsed | undefined {
  try {
    return schema.parse(JSON.parse(json));
  } catch {
    return undefined;
  }
}

export const KEPT_OUTPUT_CHARS = 8192;

export const errorSchema = z.object({
  text: clipped(1000),
  line: z.int().positive().optional().catch(undefined),
  column: z.int().positive().optional().catch(undefined),
  trace: clipped(4000).optional(),
});

export const endingSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("returned"), json: z.string() }),
  /** Returned what JSON can't hold: `NaN`, `Set`. */
  z.object({ kind: z.literal("foreign"), what: clipped(64) }),
  z.object({ kind: z.literal("threw"), error: errorSchema }),
  /** Returned nodes that form no structure of their type. Only the judge finds this. */
  z.object({ kind: z.literal("malformed"), fault: z.enum(["Cycle", "Original", "Misnumbered"]) }),
  /** The first method of a round trip returned what isn't of its type. Only the judge finds this. */
  z.object({ kind: z.literal("misreturned"), method: clipped(64), expected: clipped(200) }),
  z.object({ kind: z.literal("crashed"), signal: z.int() }),
  z.object({
    kind: z.enum([
      "nothing", // Returned no value.
      "bottomless", // Returned a cyclic or endlessly deep one.
      "unsettled", // Returned a promise that can never settle.
      "missing", // Has no such function.
      "misfit", // Declares types that can't hold the values.
      "exited",
      "threads", // Started too many.
      "time",
      "wall", // Took too long without using its CPU time.
      "memory",
      "output",
    ]),
  }),
]);

const outcomeSchema = z.object({
  type: z.literal("outcome"),
  /** A program may have had a hand in this part, so nonsense here is its fault and not ours. */
  ending: endingSchema.catch({ kind: "exited" }),
  output: z.string(),
  /** As `trace-text.ts` says, however the call ended. */
  trace: z.string().optional(),
  cpuMs: z.number().nonnegative(),
  memoryKb: z.number().nonnegative(),
  /** The runner is of no more use, and leaves the remaining inputs to another. */
  spent: z.boolean(),
  /** It has dropped the remaining inputs, and can be asked for them again. */
  paused: z.boolean().optional(),
});

export const replySchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("ready") }),
  /** `functions` are those that the source seems to define, to show when the wanted one is absent. */
  z.object({ type: z.literal("loaded"), functions: z.array(clipped(64)) }),
  z.object({ type: z.literal("rejected"), error: errorSchema }),
  /** A piece of the next outcome's `trace`. */
  z.object({
    type: z.literal("traced"),
    text: z.string().refine((text) => text.length === PIECE_CHARS),
  }),
  outcomeSchema,
  executedSchema,
  /** How much more memory the runner holds than when it started. */
  z.object({ type: z.literal("measured"), grownMb: z.number() }),
]);

export type Reply = z.infer<typeof replySchema>;
export type ReplyOf<Type> = Extract<Reply, { type: Type }>;
export type Ending = z.infer<typeof endingSchema>;
export type Outcome = Omit<z.infer<typeof outcomeSchema>, "type" | "spent" | "paused">;
