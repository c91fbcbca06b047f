import type { Grading } from "#core/judging/grading.ts";
import type { Program } from "#core/judging/program.ts";
import { kindOf, offersLanguage } from "#core/kinds/kinds.ts";
import type { FiledSolution, ProblemVersion } from "#core/problems/problem.ts";
import type { Judge } from "../judge.ts";
import { oneAtATime, sideBySide, type Run } from "./turns.ts";

const GENERATOR_TRIALS = [0, 0.1, 0.5].flatMap((size) => [1, 2, 3].map((seed) => ({ seed, size })));

export interface SolutionCheck extends FiledSolution {
  /** Absent where its language is off. */
  grading?: Grading;
}

export interface ProblemCheck {
  /** Nothing else is tried after this. */
  failedReference?: Grading;
  generatesNothing: boolean;
  /** The languages whose starter code is accepted as it stands. */
  passingStarters: string[];
  solutions: SolutionCheck[];
}

interface ProblemCheckOptions {
  run?: Run;
  /** Counts programs, and one that is being judged by the share of the tests that it has run. */
  onProgress?: (done: number, total: number) => void;
}

/** Holds the reference solution to the limits, tries the generator, and judges the other programs. */
export async function checkProblem(
  judge: Judge,
  problem: ProblemVersion,
  { run = oneAtATime(), onProgress }: ProblemCheckOptions = {},
): Promise<ProblemCheck> {
  const check: ProblemCheck = { generatesNothing: false, passingStarters: [], solutions: [] };
  const hasReference = problem.reference.source !== "" || !kindOf(problem.task).withoutReference;
  const isOn = ({ language }: Program): boolean =>
    judge.languages.some(({ id, unavailable }) => id === language && !unavailable);
  const usable = problem.solutions.filter(isOn);
  const starters = Object.entries(problem.starters)
    .map(([language, source]) => ({ language, source }))
    .filter((starter) => isOn(starter) && offers(judge, problem, starter.language));
  const total = usable.length + starters.length + Number(hasReference);
  const shares = new Map<Program, number>();
  async function grade(program: Program): Promise<Grading> {
    const reach = (share: number): void => {
      shares.set(program, share);
      onProgress?.(
        shares.values().reduce((sum, one) => sum + one),
        total,
      );
    };
    const { language, source } = program;
    reach(0);
    const grading = await judge.grade(
      problem,
      { language, source },
      {
        onProgress: onProgress && (({ testsDone }) => reach(testsDone / problem.tests.length)),
      },
    );
    reach(1);
    return grading;
  }

  if (hasReference) {
    const reference = await run(() => grade(problem.reference));
    if (reference.verdict !== "accepted") return { ...check, failedReference: reference };
  }
  if (problem.generator !== undefined) {
    const inputs = await run(() => judge.generateInputs(problem, GENERATOR_TRIALS));
    check.generatesNothing = inputs.length === 0;
  }
  const gradings = await sideBySide(run, usable, grade);
  check.solutions = problem.solutions.map((solution) => ({
    ...solution,
    grading: gradings[usable.indexOf(solution)],
  }));
  const verdicts = await sideBySide(run, starters, grade);
  check.passingStarters = starters
    .filter((_, index) => verdicts[index]?.verdict === "accepted")
    .map(({ language }) => language);
  return check;
}

function offers(judge: Judge, problem: ProblemVersion, language: string): boolean {
  const { task, manifest } = problem;
  const runsKind = judge.languagesFor(kindOf(task).runs).some(({ id }) => id === language);
  return (
    runsKind && offersLanguage(problem, language) && !judge.objectionOf(language, task, manifest)
  );
}
