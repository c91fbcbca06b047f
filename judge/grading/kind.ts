import type { Counterexample, TestResult } from "#core/judging/grading.ts";
import type { Program } from "#core/judging/program.ts";
import type { PackagedProgram } from "#core/kinds/stdio/task.ts";
import type { Message } from "#core/messages/message.ts";
import type { ProblemSource, ProblemVersion, Task, Test } from "#core/problems/problem.ts";
import type { RunEnd } from "#core/tracing/recorded-run.ts";
import { Sandboxes } from "../backends/sandboxes.ts";
import type { CallSpec } from "../exec/sandbox/protocol.ts";
import type { Callable } from "../exec/sandbox/session.ts";
import type { FileStore } from "../files/file-store.ts";

/** All that the judge needs of a kind of problem. `Judge` says what the like-named methods do. */
export interface JudgeKind<Own extends Task> {
  build(equipment: Equipment, source: ProblemSource<Own>): Promise<ProblemVersion>;
  answer(equipment: Equipment, problem: ProblemVersion<Own>, inputs: unknown[]): Promise<Test[]>;
  generate(equipment: Equipment, source: ProblemSource<Own>, seeds: Seed[]): Promise<string[]>;
  /** Without it, no failing input is looked for. */
  search?(
    equipment: Equipment,
    problem: ProblemVersion<Own>,
    program: Program,
    audience: Audience,
  ): Promise<Counterexample | undefined>;
  runnerFor(
    equipment: Equipment,
    problem: ProblemVersion<Own>,
    program: Program | PackagedProgram,
  ): TestRunner;
  /** For a trace: runs it on one checked input, and compares nothing. Throws as a TestRunner does. */
  runOnce(
    tools: RunTools,
    problem: ProblemVersion<Own>,
    program: Program,
    input: string,
  ): Promise<RunEnd>;
  /** Why `runOnce` can't run this task as it is judged, if it can't. */
  objectionToTracing?(task: Own, language: string): Message | undefined;
  /** Whether the tests after this result are left unrun. */
  endsJudging(task: Own, result: TestResult): boolean;
  /** Why a language that is on can't be used for this task, if it can't. */
  objectionOf?(task: Own, language: string): Message | undefined;
  /** The one function that tests call, if there is such. */
  entryOf?(task: Own): string | undefined;
  starterCode(task: Own, language: string): string;
  /** The problem's own programs that run while a submission is judged. */
  toolsOf(problem: ProblemSource<Own>): { language: string }[];
}

/** Past this much in all, a program's answers are judged but not kept. */
export const KEPT_ANSWER_CHARS = 64 * 1024 * 1024;

export interface Equipment {
  sandboxes: Sandboxes;
  files: FileStore;
}

export interface RunTools {
  /** Loads the learner's program in a warm runtime. */
  open: (spec: CallSpec) => Callable;
  files: FileStore;
}

/** One program, ready to be run on one problem's tests. */
export interface TestRunner extends AsyncDisposable {
  /**
   * Runs and judges tests of one visibility, in order, until `stopsAfter` says so. It may be told
   * of a result before the answer is compared. Throws Uncompilable or Uncallable.
   */
  run(tests: Test[], stopsAfter: (result: TestResult) => boolean): Promise<TestResult[]>;
}

export interface Seed {
  seed: number;
  /** From 0 for the smallest inputs to 1 for the largest. */
  size: number;
}

export type Audience = "learner" | "author";
