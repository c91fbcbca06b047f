import type { Counterexample, TestResult } from "#core/judging/grading.ts";
import type { Program } from "#core/judging/program.ts";
import type { Test } from "#core/problems/problem.ts";
import { isOverLimit } from "../grading/endings.ts";
import type { TestRunner } from "../grading/kind.ts";
import type { Oracle } from "./oracle.ts";

/** A failure often comes early in a batch, so the program is given only this many at first. */
const FIRST_TRIES = 4;
/** An input that takes longer is too big to teach anything. */
const PATIENT_MS = 500;
/** Until the program has answered once. It lets the slowest runtime start. */
const ASSUMED_MS = 70;
const MARGIN_MS = 15;
/** What an input costs besides the program's own time. A slow one must be stopped. */
const OVERHEAD_MS = { quick: 1, slow: 25 };
/** A budget is of CPU time, so that a busy machine finds as much. The clock has this many times more. */
const CLOCK_FACTOR = 5;

/**
 * Tries a program on inputs for a limited time. Once an input has proved slow, others get only a
 * little more than the program needs for a quick one, so that slow ones don't use up that time.
 */
export class Prober implements AsyncDisposable {
  private readonly open: (timeMs: number) => TestRunner;
  private runner: TestRunner;
  private timeMs = PATIENT_MS;
  private leftMs = 0;
  private deadline = 0;
  private quickMs?: number;
  private readonly setAside: Test[] = [];

  constructor(oracle: Oracle, program: Program, limitMs: number) {
    this.open = (timeMs): TestRunner => oracle.runnerFor(program, Math.min(limitMs, timeMs));
    this.runner = this.open(this.timeMs);
  }

  /** Compiling doesn't count against the budget. Throws Uncompilable. */
  async start(budgetMs: number): Promise<void> {
    await this.runner.run([], () => true);
    this.leftMs = budgetMs;
    this.deadline = performance.now() + CLOCK_FACTOR * budgetMs;
  }

  hasTime(): boolean {
    return this.leftMs > 0 && performance.now() < this.deadline;
  }

  async firstFailure(tests: Test[]): Promise<Counterexample | undefined> {
    for (let done = 0; done < tests.length && this.hasTime();) {
      const some = tests.slice(done, done + Math.max(done, FIRST_TRIES));
      const { failure, tried, wasSlow } = await this.tryUntilSlow(some);
      if (failure) return failure;
      done += tried;
      if (!wasSlow) continue;
      if (this.timeMs < PATIENT_MS) this.setAside.push(...some.slice(tried - 1, tried));
      await this.allow(2 * (this.quickMs ?? ASSUMED_MS) + MARGIN_MS);
    }
    return undefined;
  }

  /** Gives the inputs that were hurried their full time. */
  async firstSlowFailure(budgetMs: number): Promise<Counterexample | undefined> {
    if (this.setAside.length === 0) return undefined;
    await this.allow(PATIENT_MS);
    await this.start(budgetMs);
    for (const test of this.setAside) {
      if (!this.hasTime()) break;
      const { failure } = await this.tryUntilSlow([test]);
      if (failure) return failure;
    }
    return undefined;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.runner[Symbol.asyncDispose]();
  }

  private async tryUntilSlow(
    tests: Test[],
  ): Promise<{ failure?: Counterexample; tried: number; wasSlow: boolean }> {
    const stopsAfter = (result: TestResult): boolean => {
      const isSlow = isOverLimit(result);
      this.leftMs -= isSlow ? this.timeMs + OVERHEAD_MS.slow : result.cpuMs + OVERHEAD_MS.quick;
      if (!isSlow) this.quickMs = Math.min(this.quickMs ?? Infinity, result.cpuMs);
      return isSlow || !this.hasTime();
    };
    const results = await this.runner.run(tests, stopsAfter);
    const index = results.findIndex(isMistake);
    const [test, result] = [tests[index], results[index]];
    const failure = test &&
      result && { input: test.input, expected: test.expected, transcript: test.transcript, result };
    // Its neighbours may well take as long.
    if (failure) this.quickMs = failure.result.cpuMs;
    return { failure, tried: results.length, wasSlow: results.some(isOverLimit) };
  }

  private async allow(ms: number): Promise<void> {
    const timeMs = Math.min(Math.ceil(ms), PATIENT_MS);
    if (timeMs === this.timeMs) return;
    await this.runner[Symbol.asyncDispose]();
    this.runner = this.open(timeMs);
    this.timeMs = timeMs;
  }
}

function isMistake({ verdict }: TestResult): boolean {
  return verdict === "wrong_answer" || verdict === "runtime_error";
}
