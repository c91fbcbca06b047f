import { kindOf } from "../kinds/kinds.ts";
import type { ProblemSource, TestSource } from "../problems/problem.ts";
import type { Score, TestResult } from "./grading.ts";

/** The weight of the tests passed. Absent where all weigh the same, and counting them will do. */
export function weightedScore(problem: ProblemSource, results: TestResult[]): Score | undefined {
  const { tests, manifest, task } = problem;
  const hasHidden = tests.some(({ visibility }) => visibility === "hidden");
  const ofExample = hasHidden ? (manifest.exampleWeight ?? kindOf(task).exampleWeight ?? 0) : 1;
  const weightOf = ({ weight, visibility }: TestSource): number =>
    weight ?? (visibility === "visible" ? ofExample : 1);
  if (new Set(tests.map(weightOf)).size <= 1) return undefined;

  const passed = new Set(results.flatMap((one) => (one.verdict === "accepted" ? one.name : [])));
  const sum = (some: TestSource[]): number =>
    Number(some.reduce((total, test) => total + weightOf(test), 0).toPrecision(12));
  const [points, best] = [sum(tests.filter(({ name }) => passed.has(name))), sum(tests)];
  return { points, best, fraction: points / best, groups: [] };
}
