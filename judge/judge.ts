import type { Counterexample, Graded, Grading } from "#core/judging/grading.ts";
import type { Program } from "#core/judging/program.ts";
import type { TerminalInput, TerminalOutput } from "#core/judging/terminal.ts";
import type { Support } from "#core/kinds/kind.ts";
import type { Extent } from "#core/kinds/stdio/carry-over.ts";
import type { PackagedProgram, StdioVersion } from "#core/kinds/stdio/task.ts";
import type { Message } from "#core/messages/message.ts";
import type { Manifest } from "#core/problems/manifest.ts";
import type { ProblemSource, ProblemVersion, Task, Test } from "#core/problems/problem.ts";
import type { StoredFile } from "#core/problems/stored-file.ts";
import type { TestFiles } from "#core/problems/test-files.ts";
import type { RecordedRun } from "#core/tracing/recorded-run.ts";
import type { EnvironmentReport } from "./environments.ts";
import type { Wall } from "./exec/sandbox/runtime.ts";
import type { FileStore } from "./files/file-store.ts";
import type { JobProgress, Perform } from "./jobs.ts";
import type { Ruling } from "./kinds/stdio/validation.ts";

export interface LanguageReport {
  id: string;
  name: string;
  /** Why it is off; absent when its self-test passed. */
  unavailable?: Message;
  /** What runs it: `CPython 3.11.2`. */
  runtime?: string;
  walls: Wall[];
  /** Why each better runtime could not be used, with how to mend that. */
  passedOver: Message[];
}

export interface JudgeOptions {
  /** How many programs will be judged at once. */
  slots: number;
  /**
   * Start only these languages, and no runner before it is needed: for a short-lived command.
   * TypeScript, in which problems' tools are written, always starts.
   */
  only?: string[];
  /** The folder of each Python environment, by the name that problems ask for. */
  environments?: Record<string, string>;
  /** Test each compiler again, though it has passed before. */
  retest?: boolean;
  /** Where problems' files are. By default, in a folder that goes with the judge. */
  files?: FileStore;
}

export interface ReadProblem {
  source: ProblemSource;
  /** What was mended or left out. */
  warnings: Message[];
  /** Absent for a problem's own folder, which holds all of it. */
  extent?: Extent;
}

export interface GradeOptions {
  /** In place of the problem's own. */
  tests?: Test[];
  /** Go on after a test has used up its time or memory. Other failures never stop judging. */
  exhaustive?: boolean;
  /** Someone will read the result, so a visible test's crash or time-out is run again to find its line. */
  locatesFailure?: boolean;
  onProgress?: (progress: JobProgress) => void;
}

/**
 * The judge service. A method throws a Refusal for a fault in what it was given; any other error,
 * a checker that crashes included, is a failure of ours and never a verdict. Calls don't queue:
 * the caller keeps at most `slots` of them going, besides those that a `Turn` has found to be longer.
 */
export interface Judge extends JobMethods, AsyncDisposable {
  /** Those that are installed, on or off. */
  readonly languages: LanguageReport[];
  /** Those whose compiler is not installed. */
  readonly absentLanguages: LanguageReport[];
  /** Those that were named, on or off. */
  readonly environments: EnvironmentReport[];
  /** The installed ones with this support, each in its state for it. */
  languagesFor(support: Support): LanguageReport[];
  starterCode(language: string, task: Task): string;
  /** Why the language can't be used for the task, or under the manifest's terms, on any machine. */
  objectionOf(language: string, task: Task, manifest?: Manifest): Message | undefined;
  readonly files: FileStore;
  perform: Perform;
}

export interface JobMethods {
  /** Validates every test and asks the oracle for its answer. */
  build(source: ProblemSource): Promise<ProblemVersion>;
  /** Makes visible tests of a caller's own inputs, refusing one that breaks a constraint. */
  answer(problem: ProblemVersion, inputs: unknown[]): Promise<Test[]>;
  /** An input for each seed and size, but for those that break a constraint. */
  generateInputs(
    source: ProblemSource,
    requests: { seed: number; size: number }[],
  ): Promise<string[]>;
  /** For each test, what one of a package's input validators said in refusing it. */
  validateInputs(
    problem: StdioVersion,
    validator: PackagedProgram,
    tests: TestFiles[],
  ): Promise<(string | undefined)[]>;
  /** What the problem makes of an output that no program wrote. */
  validateOutput(problem: StdioVersion, test: TestFiles, output: StoredFile): Promise<Ruling>;
  grade(
    problem: ProblemVersion,
    program: Program | PackagedProgram,
    options?: GradeOptions,
  ): Promise<Grading>;
  /** As `grade`, but runs no test whose result can be taken from the program's earlier grading. */
  regrade(problem: ProblemVersion, program: Program, earlier: Graded): Promise<Grading>;
  /** Runs a program at a terminal on what was typed so far, until it asks for more or ends. */
  replay(problem: ProblemVersion, program: Program, typed: TerminalInput): Promise<TerminalOutput>;
  /** Records a program on one input, which is held to the signature. No answer is worked out. */
  trace(problem: ProblemVersion, program: Program, input: unknown): Promise<RecordedRun>;
  /** Searches generated inputs, then the examples, for a bounded time. Hidden tests play no part in it. */
  findCounterexample(
    problem: ProblemVersion,
    program: Program,
  ): Promise<Counterexample | undefined>;
  /** As `findCounterexample`, but for longer, and among inputs that no learner is shown. */
  findMissingTest(problem: ProblemVersion, program: Program): Promise<Counterexample | undefined>;
}
