/** The one way in which a program is graded, whatever the problem's kind. */
import { firstFailure, type Grading, type TestResult } from "#core/judging/grading.ts";
import { GroupTree } from "#core/judging/groups.ts";
import type { Program } from "#core/judging/program.ts";
import { weightedScore } from "#core/judging/weights.ts";
import type { PackagedProgram } from "#core/kinds/stdio/task.ts";
import { VISIBILITIES, type ProblemVersion, type Task, type Test } from "#core/problems/problem.ts";
import { Uncompilable } from "../exec/sandbox/session.ts";
import type { GradeOptions } from "../judge.ts";
import { compileFailure, Uncallable } from "./compile-errors.ts";
import type { Equipment, JudgeKind, TestRunner } from "./kind.ts";
import { brokenRule } from "./rules/check.ts";
import { checkedSource } from "./source.ts";

export interface Plan extends GradeOptions {
  /** Results that need not be got again, by test. */
  known?: Map<string, TestResult>;
}

export async function grade(
  kind: JudgeKind<Task>,
  equipment: Equipment,
  problem: ProblemVersion,
  program: Program | PackagedProgram,
  { tests = problem.tests, exhaustive, known, onProgress }: Plan = {},
): Promise<Grading> {
  const source = "source" in program ? checkedSource(program) : "";
  const prepared = "source" in program ? { language: program.language, source } : program;
  await using cleanUp = new AsyncDisposableStack();
  let runner: TestRunner | undefined;
  let testsDone = 0;
  const results = new Map<Test, TestResult>();
  const ends = (result?: TestResult): boolean =>
    result !== undefined && !exhaustive && kind.endsJudging(problem.task, result);

  /** Says whether judging goes on after them. */
  async function judgeInOrder(batch: Test[]): Promise<boolean> {
    const end = batch.findIndex(({ name }) => ends(known?.get(name)));
    const unknown = batch
      .slice(0, end < 0 ? undefined : end)
      .filter(({ name }) => !known?.has(name));
    // Where every result is known, no sandbox is taken.
    if (unknown.length > 0) runner ??= cleanUp.use(kind.runnerFor(equipment, problem, prepared));
    const fresh = await runner?.run(unknown, (result) => {
      onProgress?.({ testsDone: ++testsDone });
      return ends(result);
    });
    for (const test of batch) {
      const result = known?.get(test.name) ?? fresh?.shift();
      if (result) results.set(test, result);
      if (ends(result)) return false;
    }
    return true;
  }

  async function resultOf(test: Test): Promise<TestResult | undefined> {
    if (!results.has(test)) await judgeInOrder([test]);
    return results.get(test);
  }

  const tree = new GroupTree(problem);
  const isWhole = tests === problem.tests;
  const scoring = isWhole ? problem.scoring : undefined;
  // In a scored problem, the groups' rules decide which hidden tests are run.
  const awaitsGroup = (test: Test): boolean =>
    scoring !== undefined &&
    !exhaustive &&
    test.visibility === "hidden" &&
    tree.groupOf(test) !== undefined;
  const entry = kind.entryOf?.(problem.task);
  const breach =
    "source" in prepared && (await brokenRule(prepared, problem.manifest.rules, entry));
  try {
    if (breach) {
      // Only its compiler can tell a syntax error, which matters more.
      await judgeInOrder(tests.slice(0, 1));
      return { verdict: "compile_error", tests: [], ...breach };
    }
    // Learners see all that a visible test printed, so none may run with a hidden input in reach.
    for (const visibility of VISIBILITIES) {
      const batch = tests.filter((test) => test.visibility === visibility && !awaitsGroup(test));
      if (!(await judgeInOrder(batch))) break;
    }
    const outcomes = await tree.assess(scoring ? resultOf : (test) => results.get(test));
    const score = scoring && tree.scoreOf(outcomes, scoring.objective);
    // The groups may forgive a failure, but part of the score is no solve.
    const isForgiven =
      isWhole &&
      outcomes.get("")?.verdict === "accepted" &&
      (!score || score.points === score.best) &&
      tests.every((test) => tree.groupOf(test) ?? results.get(test)?.verdict === "accepted");
    const inOrder = tests.flatMap((test) => results.get(test) ?? []);
    const failed = isForgiven ? undefined : firstFailure({ tests: inOrder });
    const weighted = failed && isWhole ? weightedScore(problem, inOrder) : undefined;
    return { verdict: failed?.verdict ?? "accepted", tests: inOrder, score: score ?? weighted };
  } catch (error) {
    if (error instanceof Uncompilable) return compileFailure(source, error);
    if (error instanceof Uncallable) return error.grading;
    throw error;
  }
}
