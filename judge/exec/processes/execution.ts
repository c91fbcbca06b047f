/**
 * Running programs that use standard input and output, in any language: submissions, and a
 * package's own validators. Data goes by path, so none of it is held in memory whole. It reports
 * what a program did and used, and never compares.
 */
import type { ProgramError } from "#core/judging/grading.ts";
import type { Limits } from "#core/problems/manifest.ts";
import type { Surroundings } from "#core/problems/surroundings.ts";

/** `name` is relative, with `/` between folders. */
export type SourceFile = { name: string } & ({ content: string | Uint8Array } | { path: string });

export interface Sources {
  /** A language's id, or `script` for a folder with a `build` or a `run` script of its own. */
  language: string;
  /** Headers and data too. One that stands alone may have any name. */
  files: SourceFile[];
  /** A file's name, or in Java a class's. Otherwise it is found the usual way. */
  entryPoint?: string;
  /** The submission's one file, where the others are the problem's. */
  own?: string;
}

export type RunEnding =
  | { kind: "exited"; code: number }
  | { kind: "crashed"; signal: number }
  /** `wall` is too long asleep or waiting; `threads` is too many threads or processes. */
  | { kind: "time" | "wall" | "memory" | "output" | "threads" };

export interface RunResult {
  ending: RunEnding;
  cpuMs: number;
  memoryKb: number;
  /** The start of its standard error. */
  log: string;
  /** What stopped it, at its author's own line, where the language tells. */
  error?: ProgramError;
}

/** Without files, a program works in an empty folder that it may write. */
export interface WorkingFolder {
  files?: SourceFile[];
  /** Otherwise a folder with files is read-only. Nothing that is written outlasts the run. */
  isWritable?: boolean;
}

/** For a solution. It works in a copy of the given files, so it may write files of its own. */
export function workingFolderOf({ givenFiles = {} }: Surroundings): WorkingFolder {
  const files = Object.entries(givenFiles).map(([name, content]) => ({ name, content }));
  return { files, isWritable: true };
}

export interface Run extends WorkingFolder {
  /** The file that is its standard input. */
  input: string;
  /** The file to write its standard output to, however it ends. Without one, that is dropped. */
  output?: string;
  /** `outputKb` holds for standard output, and again for standard error. */
  limits: Limits;
  args?: string[];
}

/** The call `validator input answer feedback_dir/ args`. */
export interface Validation extends WorkingFolder {
  input: string;
  answer: string;
  limits: Limits;
  args?: string[];
}

export interface ValidationResult extends RunResult {
  /** The first 64 KB of each file that it left in the feedback folder, by name. */
  feedback: Record<string, string>;
}

export interface Interaction {
  submission: RunResult;
  validator: ValidationResult;
  /**
   * Neither sees the end of its input before the other has ended, unless the validator closes its
   * output and waits. Neither gets SIGPIPE. When each waits for the other, the submission is the
   * first, with the ending `wall`.
   */
  firstToEnd: "submission" | "validator";
}

/**
 * A compiled program. Each call is a fresh process, or isolate. Calls may overlap. One that ends
 * just past its time limit, or only by the wall clock, has already been tried again.
 */
export interface Executable extends AsyncDisposable {
  /** For a submission, or an input validator. */
  run(run: Run): Promise<RunResult>;
  /** For an output validator, with the file `output` as its standard input. */
  validate(validation: Validation & { output: string }): Promise<ValidationResult>;
  /** For a submission: runs it cross-connected with a validator, in separate sandboxes. */
  interact(
    run: Omit<Run, "input" | "output">,
    validator: Executable,
    validation: Validation,
  ): Promise<Interaction>;
}

export interface Execution {
  /**
   * Throws Uncompilable, or a Refusal if the language is off. Recent builds are kept by their
   * content, so compiling a validator again for each judging costs nothing. A `tool` is a problem's
   * own program: it may compile for longer, and start processes.
   */
  compile(sources: Sources, role: "submission" | "tool"): Promise<Executable>;
}
