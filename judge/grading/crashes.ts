/** Where and why a compiled program crashed. Only the error is taken from the second run. */
import type { Counterexample, Grading, ProgramError, TestResult } from "#core/judging/grading.ts";
import type { Program } from "#core/judging/program.ts";
import type { ProblemVersion, Task, Test } from "#core/problems/problem.ts";
import type { RunEnd } from "#core/tracing/recorded-run.ts";
import { currentTurn } from "../exec/sandbox/turn.ts";
import { underSanitizer } from "../exec/toolchains/sanitizing.ts";
import { withFirstVisibleReplaced } from "./first-visible.ts";
import type { Equipment, JudgeKind } from "./kind.ts";

/** For a slower build, and for the sanitizer to read its lines. No problem's limit makes it longer. */
const TIME_MS = 3000;
/** Beside its own messages, the report must fit. */
const REPORT_KB = 128;

interface Setting {
  kind: JudgeKind<Task>;
  equipment: Equipment;
  problem: ProblemVersion;
  program: Program;
}

/** With a better error, if it is a crash and `runAgain` finds one under the sanitizer. */
export async function withCrashPlaced<Own extends RunEnd>(
  { equipment: { sandboxes }, problem, program: { language } }: Omit<Setting, "kind">,
  outcome: Own,
  runAgain: (roomier: ProblemVersion) => Promise<RunEnd | undefined>,
): Promise<Own> {
  if (!isUnplacedCrash(outcome) || !(await sandboxes.hasSanitizer(language))) return outcome;
  // A second compile is no short job's work, and those that wait go first.
  await currentTurn()?.makeWay();
  const { manifest } = problem;
  const outputKb = manifest.limits.outputKb + REPORT_KB;
  const limits = { ...manifest.limits, timeMs: TIME_MS, outputKb };
  const error = await errorOf(() => runAgain({ ...problem, manifest: { ...manifest, limits } }));
  return error?.line === undefined ? outcome : { ...outcome, error };
}

/** Only the first visible test that crashed is run again. */
export function withFirstCrashPlaced(
  setting: Setting,
  tests: Test[],
  grading: Grading,
): Promise<Grading> {
  return withFirstVisibleReplaced(grading, tests, isUnplacedCrash, (test, crashed) =>
    withTestRunAgain(setting, test, crashed),
  );
}

export async function withCounterexamplePlaced(
  setting: Setting,
  found: Counterexample,
): Promise<Counterexample> {
  const { input, expected, result } = found;
  const test: Test = { name: result.name, visibility: "visible", input, expected };
  return { ...found, result: await withTestRunAgain(setting, test, result) };
}

function withTestRunAgain(setting: Setting, test: Test, result: TestResult): Promise<TestResult> {
  const { kind, equipment, program } = setting;
  return withCrashPlaced(setting, result, async (roomier) => {
    await using runner = kind.runnerFor(equipment, roomier, program);
    return (await runner.run([test], () => true))[0];
  });
}

/** The stack may take all the memory, so endless recursion usually ends at that limit. */
function isUnplacedCrash({ verdict, message, error }: RunEnd): boolean {
  if (verdict === "memory_limit_exceeded") return true;
  const hasCrashed = message?.key === "judge.crashed" || error !== undefined;
  return verdict === "runtime_error" && hasCrashed && error?.line === undefined;
}

async function errorOf(run: () => Promise<RunEnd | undefined>): Promise<ProgramError | undefined> {
  try {
    return (await underSanitizer(run))?.error;
  } catch {
    // The verdict is known, and must not be lost: some programs compile only with optimization,
    // and a validator may fail on output that the ordinary build never came to.
    currentTurn()?.signal?.throwIfAborted();
    return undefined;
  }
}
