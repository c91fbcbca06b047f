/** Recording a run, against Run; and how a trace's cost grows with its steps. */
import type { ProblemVersion } from "#core/problems/problem.ts";
import { startJudge, type Judge } from "#judge";
import type { ScriptLanguage } from "../baseline/interpreters.ts";
import { accept, acceptedSolution, buildSudoku, timedAtRest } from "../judge/sudoku.ts";
import { interleavedMedians, type Measurement } from "../measurement.ts";

const LANGUAGES: ScriptLanguage[] = ["javascript", "python"];
const [FEW_STEPS, MANY_STEPS] = [5000, 50_000];

/** The small failing input of a solution that adds the halves of a box's index. */
const TWO_DIGITS = {
  board: Array.from({ length: 9 }, (_row, r) =>
    Array.from({ length: 9 }, (_cell, c) => (r * c === 0 && r + c === 3 ? "1" : ".")).join(""),
  ),
};

/** Each round takes five steps, and makes a list longer. */
const GROWING: Record<ScriptLanguage, (rounds: number) => string> = {
  javascript: (rounds) => `function isValidSudoku(board) {
  const seen = [];
  let turn = 0;
  while (turn < ${rounds}) {
    const cell = board[turn % 9][0];
    seen.push(cell);
    seen[turn >> 1] = turn;
    turn++;
  }
  return true;
}`,
  python: (rounds) => `def isValidSudoku(board):
    seen = []
    turn = 0
    while turn < ${rounds}:
        cell = board[turn % 9][0]
        seen.append(cell)
        seen[turn >> 1] = turn
        turn += 1
    return True`,
};

export async function run(): Promise<Measurement[]> {
  await using judge = await startJudge({ slots: 2 });
  const problem = await buildSudoku(judge);
  const measurements: Measurement[] = [];
  for (const language of LANGUAGES) {
    measurements.push(await againstRun(judge, problem, language));
    measurements.push(...(await growth(judge, problem, language)));
  }
  return measurements;
}

/** How many bytes its steps take. */
async function record(
  judge: Judge,
  problem: ProblemVersion,
  language: string,
  source: string,
): Promise<number> {
  const { steps, truncated, actual } = await judge.trace(problem, { language, source }, TWO_DIGITS);
  if (truncated || actual !== "true")
    throw new Error(`A run in ${language} was not recorded whole`);
  return steps.length;
}

async function againstRun(
  judge: Judge,
  problem: ProblemVersion,
  language: ScriptLanguage,
): Promise<Measurement> {
  const program = acceptedSolution(problem, language);
  const tests = problem.tests.filter(({ visibility }) => visibility === "visible");
  const ms = await interleavedMedians({
    trace: () => timedAtRest(() => record(judge, problem, language, program.source)),
    run: () => timedAtRest(() => accept(judge.grade(problem, program, { tests }))),
  });
  return {
    name: `Tracing the two-digit board, ${language}, against a Run`,
    figures: { "trace, ms": ms.trace, "Run, ms": ms.run },
    ratio: ms.trace / ms.run,
    target: { atMost: 5 },
  };
}

async function growth(
  judge: Judge,
  problem: ProblemVersion,
  language: ScriptLanguage,
): Promise<Measurement[]> {
  const recordSteps = (steps: number): Promise<number> =>
    record(judge, problem, language, GROWING[language](steps / 5));
  const ms = await interleavedMedians(
    {
      few: () => timedAtRest(() => recordSteps(FEW_STEPS)),
      many: () => timedAtRest(() => recordSteps(MANY_STEPS)),
    },
    5,
  );
  const bytes = { few: await recordSteps(FEW_STEPS), many: await recordSteps(MANY_STEPS) };
  return Object.entries({ ms, bytes }).map(([unit, { few, many }]) => ({
    name: `Ten times the steps, ${language}, in ${unit}`,
    figures: { [`50,000 steps, ${unit}`]: many, [`5,000 steps, ${unit}`]: few },
    ratio: many / few,
    target: { atMost: 12 },
  }));
}
