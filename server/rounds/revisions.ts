import { examRulesOf } from "#core/rounds/exam.ts";
import type { Override } from "#prisma/generated/client.ts";
import { revisionOf } from "../platform/database/revision.ts";
import type { StoredRound } from "./access.ts";

/** Of the settings alone: a lifted freeze or a new extension is in nobody's way. */
export function settingsRevision(round: StoredRound): string {
  return revisionOf([
    [round.title, round.description, round.timeZone, round.startsAt, round.endsAt, round.freezesAt],
    [round.languages, round.feedback, round.counted, round.partialCredit],
    [round.lateDays, round.latePenalty, round.ranking, round.penaltyMinutes],
    examRulesOf(round),
    round.problems.map(({ problemSlug, weight }) => [problemSlug, weight]),
  ]);
}

/** With the weight, as a score that was typed for one weight means something else for another. */
export function overrideRevision(weight: number, override?: Override | null): string {
  return revisionOf([weight, override?.score, override?.outOf, override?.comment]);
}

/** Of a learner's deadline, extended or not. */
export function deadlineRevision({ dueAt }: { dueAt: Date }): string {
  return revisionOf(dueAt);
}

export function timeFactorRevision(factor = 1): string {
  return revisionOf(factor);
}
