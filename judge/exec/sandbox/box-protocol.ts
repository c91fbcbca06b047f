/** The one request of a box's runner, and its reply. See protocol.ts for the rest. */
import { z } from "zod";
import type { Limits } from "#core/problems/manifest.ts";

/** Inside a box: the program and the files that it is given, both read-only, and what it leaves. */
export const PROGRAM_FOLDER = "/program";
export const IN_FOLDER = "/in";
export const OUT_FOLDER = "/out";

/** The runner writes the program's answer to this descriptor, and then each file that it left. */
export const SPOOL_FD = 5;

export interface Execute {
  type: "execute";
  command: string[];
  environment: Record<string, string>;
  workingFolder: string;
  /** It works in a copy of that folder, which it may write. */
  worksInCopy?: boolean;
  /** The name of a given file. */
  stdin?: string;
  /** The name of a given FIFO. `stdin` is then one too, and a peer has their other ends. */
  stdout?: string;
  /** Closing that ends the peer's input. Otherwise only its own end does. */
  mayHangUp?: boolean;
  /** `stdin` is typed a line at a time, as the program asks. Only in a box with a terminal. */
  terminal?: { stopsForInput: boolean };
  /** Its limits are those of a slice, in which even waiting for a typed line counts as sleep. */
  isSliced?: boolean;
  /** Where it writes its answer. With 3, standard output goes to the log. */
  answerFd: 1 | 3;
  /** The stack may take all the memory, unless it has a limit of its own. */
  limits: Limits & { sleepMs: number; stackMb?: number; reservedMb?: number };
}

const runEndingSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("exited"), code: z.int() }),
  z.object({ kind: z.literal("crashed"), signal: z.int() }),
  z.object({ kind: z.enum(["time", "wall", "memory", "output", "threads"]) }),
]);

export const executedSchema = z.object({
  type: z.literal("executed"),
  ending: runEndingSchema,
  cpuMs: z.number().nonnegative(),
  memoryKb: z.number().nonnegative(),
  /** Milliseconds on the machine's monotonic clock. */
  endedAt: z.number(),
  /** The start of the log, and after a failure its end. */
  log: z.string(),
  logEnd: z.string(),
  answerBytes: z.int().nonnegative(),
  /** At a terminal: how many bytes it had printed each time that it asked, and if it was stopped. */
  asks: z.array(z.int()).optional(),
  awaitsInput: z.boolean().optional(),
  files: z.array(z.object({ name: z.string(), bytes: z.int().nonnegative() })),
  /** The box is of no more use. */
  spent: z.boolean(),
});

export type Executed = z.infer<typeof executedSchema>;
