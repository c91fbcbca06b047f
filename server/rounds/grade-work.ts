import type { GradeCell, RoundGrade } from "#core/api/gradebook.ts";
import { isWaiting, scoreTries, toHundredths, totalOf } from "#core/rounds/score.ts";
import { windowOf, type Sitting } from "#core/rounds/window.ts";
import type { Work } from "./load-work.ts";
import { deadlineRevision, overrideRevision, timeFactorRevision } from "./revisions.ts";

function cellKey({ userId, problemSlug }: { userId: string; problemSlug: string }): string {
  return `${userId} ${problemSlug}`;
}

/** Gives any learner's grade in the round. */
export function graderOf(work: Work): (userId: string) => RoundGrade {
  const { round } = work;
  const triesByCell = Map.groupBy(work.tries, cellKey);
  const overrides = new Map(work.overrides.map((override) => [cellKey(override), override]));
  const common = { dueAt: round.endsAt };
  const extended = new Map(work.extensions.map((one) => [one.userId, windowOf(round, one)]));
  // Nearly all of a gradebook's cells share these.
  const problems = round.problems.map((one) => ({ ...one, unset: overrideRevision(one.weight) }));

  return (userId) => {
    // Without their timer, which takes no late work and is not what an extension moves.
    const { dueAt } = extended.get(userId) ?? common;
    const cells = problems.map(({ problemSlug, weight, unset }): GradeCell => {
      const key = cellKey({ userId, problemSlug });
      const tries = triesByCell.get(key) ?? [];
      const scored = scoreTries(tries, round, { weight, dueAt });
      const computed = scored?.score ?? null;
      const override = overrides.get(key);
      return {
        problem: problemSlug,
        score: override ? toHundredths((override.score * weight) / override.outOf) : computed,
        maximum: weight,
        submissionId: scored?.counted.id ?? null,
        daysLate: scored?.daysLate ?? 0,
        waiting: tries.some(isWaiting),
        override: override ? { comment: override.comment, computed } : null,
        revision: override ? overrideRevision(weight, override) : unset,
      };
    });
    return {
      roundId: round.id,
      score: totalOf(cells),
      extendedTo: dueAt > round.endsAt ? dueAt.toISOString() : null,
      deadlineRevision: deadlineRevision({ dueAt }),
      ...(round.timerMinutes > 0 && { timer: timerOf(work.sittings.get(userId)) }),
      cells,
    };
  };
}

function timerOf(sitting: Sitting | undefined): RoundGrade["timer"] {
  const factor = sitting?.timeFactor ?? 1;
  const startedAt = sitting?.startedAt?.toISOString() ?? null;
  return { factor, startedAt, revision: timeFactorRevision(factor) };
}
