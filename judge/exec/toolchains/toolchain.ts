import type { ProgramError } from "#core/judging/grading.ts";
import type { Limits } from "#core/problems/manifest.ts";
import type { Signature } from "#core/problems/signature.ts";
import type { Installation } from "../runtimes/cpython/runtime.ts";
import { PROGRAM_FOLDER } from "../sandbox/box-protocol.ts";
import type { CallSpec, Ending } from "../sandbox/protocol.ts";

export const CACHE_FOLDER = "/cache";
export const BINARY = "a.out";
export const runBinary = (): string[] => [`${PROGRAM_FOLDER}/${BINARY}`];

interface TextFile {
  name: string;
  text: string;
}

export interface Layout {
  /** Those to compile: no headers or data. */
  files: TextFile[];
  /** The author's main file, as they wrote it. Errors are placed in this one. */
  entry: TextFile;
  /** Where the program starts, if its author or a harness says. */
  entryPoint?: string;
  /** What a harness needs of the compiler besides. */
  flags?: string[];
  /** All but the entry is a harness, which its author has never seen. */
  isWrapped?: boolean;
  /** It will be run at a terminal. */
  isAtTerminal?: boolean;
}

/** A compiler or interpreter as it is installed here. Its commands run in a box. */
export interface Compiler {
  /** Its size and date tell one installation from another. */
  executable: string;
  /** Makes it print its version. */
  versionCommand: string[];
  /** What it needs to see besides the system's libraries and tools. */
  folders: string[];
  /** What its programs need to see. */
  runtimeFolders: string[];
  environment?: Record<string, string>;
  /** What its programs reserve, far beyond what others do, and never touch. */
  reservedMb?: number;
  /** What a run has besides. */
  environmentFor?: (limits: Limits) => Record<string, string>;
  /** Runs in the program's folder, and leaves its products in the out folder. */
  build(layout: Layout): string[];
  run(layout: Layout, limits: Limits, role?: Role): string[];
  /** Run once for an installation. What it leaves is in the cache folder for builds that want it. */
  preparation?: Preparation;
}

/** A `tool` is a problem's own program. */
export type Role = "submission" | "tool";

export interface Preparation {
  command: string[];
  /** In the folder where the command runs. */
  files?: TextFile[];
  isWanted: (layout: Layout) => boolean;
}

/** Calling a function in a language that runs as a process of its own. */
export interface Harness {
  /** The learner's lines stay where they were. */
  wrap(source: string, signature: Signature): Layout;
  /** Checks the source with nothing after it, where an unclosed bracket would take in the harness. */
  alone?(source: string, signature: Signature): Layout;
  /** Matches the log of a build that failed because the function isn't where it is called. */
  absence?: RegExp;
  /** Matches the log of a build that failed because the declared types don't fit. */
  misfit?: RegExp;
  /** Finds the names of the functions that a source defines. */
  definition: RegExp;
  /** In place of the binary form of values. */
  wire?: Wire;
}

export interface Wire {
  encode(input: string, spec: CallSpec): Uint8Array;
  /** Undefined for an answer that is not whole. */
  decode(answer: Buffer): Ending | undefined;
}

/**
 * Makes a program that stands alone print the snippet's mark, and run the snippet whose place is
 * its first argument. The learner's lines stay where they were. With no snippets, it is only checked.
 */
export type WithSnippets = (layout: Layout, snippets: string[]) => Layout;

/** A slower build, whose programs say where and why they crash. */
export interface Sanitizer extends Pick<Toolchain, "explain"> {
  locate(): Compiler | undefined;
}

export interface Toolchain {
  /** For people: `GCC`. */
  name: string;
  /** With no such program on PATH, the language is not installed. */
  command?: string;
  /** Debian's name for it. */
  package: string;
  /** Undefined when it isn't there after all. It is given the CPython that runs the boxes. */
  locate(python: Installation): Promise<Compiler | undefined> | Compiler | undefined;
  /** What to call a source that stands alone. */
  fileName(source: string): string;
  /** Adds to such a source what other judges let it leave out. Its lines stay where they were. */
  complete?(source: string): string;
  /**
   * Makes a program that stands alone buffer its output as on a terminal, and seed its random
   * numbers from the variable MIZAN_SEED, if that is set. Its lines stay where they were.
   */
  forTerminal?(layout: Layout): Layout;
  withSnippets?: WithSnippets;
  sanitizer?: Sanitizer;
  /** Tells the file that a program starts in. */
  entry: RegExp;
  /** Its compiler takes a program with no such file, which then can't start. */
  buildsWithoutEntry?: boolean;
  /** A program needs no main function, and so can start in any file. */
  startsAnywhere?: boolean;
  /** A program that reads two ints and prints their sum. */
  selfTest: string;
  /** What its runtime takes for itself. */
  extraMemoryMb?: number;
  /** From what a failed program wrote last. Lines are those of `file`. */
  explain(logEnd: string, file: string): ProgramError | undefined;
}
