import type { Effort } from "./learner-state.ts";

const STEPS = 24;
const BARS = 8;

/** From the start until `until`, or the last solve if that is later. */
export function solvesOverTime(
  efforts: Effort[],
  startsAt: Date,
  until: Date,
): { at: string; solves: number }[] {
  const times = efforts.flatMap(({ solvedAt }) => solvedAt?.getTime() ?? []);
  const start = startsAt.getTime();
  const span = times.reduce((a, b) => Math.max(a, b), Math.max(start, until.getTime())) - start;
  return Array.from({ length: STEPS + 1 }, (_, step) => {
    const at = start + Math.round((span * step) / STEPS);
    return { at: new Date(at).toISOString(), solves: times.filter((time) => time <= at).length };
  });
}

/** How many solves took one try, two, and so on. The last count is of all that took more. */
export function triesToSolve(efforts: Effort[]): number[] {
  const solved = efforts.filter(({ state }) => state === "solved");
  const byTries = Map.groupBy(solved, ({ tries }) => Math.min(tries, BARS));
  return Array.from({ length: BARS }, (_, index) => byTries.get(index + 1)?.length ?? 0);
}
