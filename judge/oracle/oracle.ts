/** What the kinds share whose tests are inputs, and whose answers come from the reference. */
import type { Program } from "#core/judging/program.ts";
import type { Message } from "#core/messages/message.ts";
import type { ProblemVersion, Task, Test, TestSource } from "#core/problems/problem.ts";
import type { Seed, TestRunner } from "../grading/kind.ts";

/** A slow machine must not make a problem fail to load; `verify` holds the reference to its limit. */
export const ORACLE_TIME_FACTOR = 5;

/** For work that needs no tests. */
export type TestlessProblem<Own extends Task = Task> = Omit<ProblemVersion<Own>, "tests">;

export type Answered = Pick<Test, "expected" | "transcript">;

/** Refuses the input at an index. */
export type Refuse = (index: number, reason: Message) => never;

export interface SolveOptions {
  /** No validator has seen the inputs, so there is no answer to one that the reference can't take. */
  mayFail?: boolean;
  /** The input that they were made from. */
  shrunkFrom?: string;
}

/** One problem's own programs. Inputs and answers are canonical JSON. Throws ToolFailure. */
export interface Oracle {
  /** Answers are compared by the problem's checker, so it must have one. */
  usesChecker?: boolean;
  /** For each input, the constraint that it breaks, if any. */
  validate(inputs: string[]): Promise<(Message | undefined)[]>;
  /** Would-be inputs, not yet checked. */
  generate(requests: Seed[]): Promise<unknown[]>;
  /** An input's smaller neighbours, not yet checked. */
  shrink(input: string): Promise<unknown[]>;
  solve(inputs: string[], options?: SolveOptions): Promise<(Answered | undefined)[]>;
  /** Holds the answers that an author wrote to the reference's. */
  checkAnswers(tests: Test[], sources: TestSource[], refuse: Refuse): Promise<void>;
  /** For trying a program on generated inputs. Given no tests, it only compiles. */
  runnerFor(program: Program, timeMs: number): TestRunner;
}
