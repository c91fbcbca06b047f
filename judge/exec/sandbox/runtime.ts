import type { ResourceLimits } from "./resource-limits.ts";

export type Wall = "isolate" | "bubblewrap";

/** How to start a runner. It gets nothing of our environment. */
export interface Launch {
  /** For people: `CPython 3.11.2`. */
  description: string;
  command: string[];
  env?: Record<string, string | undefined>;
  limits: ResourceLimits;
  /** Written to standard input before any request. */
  preamble?: Buffer;
  /** For bubblewrap, which reads it from descriptor 3 and names its child on descriptor 4. */
  seccompFilter?: Buffer;
  /** An open file, which becomes its descriptor 5. */
  spool?: number;
  /** By driver: the command of a runner that has it loaded, which other programs would pay for. */
  driverCommands?: Record<string, string[]>;
  /** For a job that is not short. */
  isLowPriority?: boolean;
}

/** A way to run the programs of one or more languages: a runner, and the walls around it. */
export interface Runtime {
  name: string;
  walls: Wall[];
  /** Time limits are multiplied by this, and measured times divided. */
  timeScale: number;
  /** How long loading a program may take, where that is longer than usual. */
  loadWallMs?: number;
  /** Whether a runner may serve another program after its first. */
  reusable: boolean;
  /** Its runners are too large to keep waiting: they start for a program, and stop at rest. */
  onDemand?: boolean;
  /** Whether, if not, its sandbox can make a new runner, which is cheaper than a new sandbox. */
  renewable?: boolean;
  /** Finds what it needs on this machine, or throws a Refusal that says what is absent. */
  locate(): Promise<Launch>;
}
