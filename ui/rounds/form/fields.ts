/** The form holds a round's settings with its times as the zone's clocks show them. */
import type { Round, RoundSettings } from "#core/api/rounds.ts";
import { clockTime } from "#core/rounds/calendar.ts";
import { deadlineFromField, timeFromField } from "#core/rounds/clock-fields.ts";
import { examRulesOf } from "#core/rounds/exam.ts";

export function fieldsOf(round: Round): RoundSettings {
  const { timeZone } = round;
  return {
    kind: round.kind,
    title: round.title,
    description: round.description,
    timeZone,
    startsAt: clockTime(new Date(round.startsAt), timeZone),
    endsAt: clockTime(new Date(round.endsAt), timeZone),
    problems: round.problems.map(({ slug, weight }) => ({ slug, weight })),
    languages: round.languages,
    feedback: round.feedback,
    partialCredit: round.partialCredit,
    counted: round.counted,
    lateDays: round.lateDays,
    latePenalty: round.latePenalty,
    ranking: round.ranking,
    penaltyMinutes: round.penaltyMinutes,
    freezeMinutes: round.freezeMinutes,
    ...examRulesOf(round),
  };
}

/** A contest ends on the stroke, so that three hours are three hours. */
export function requestOf(fields: RoundSettings, stored?: Round): RoundSettings {
  const read = (name: "startsAt" | "endsAt", fromField: typeof timeFromField): string =>
    fromField(
      { at: fields[name], timeZone: fields.timeZone },
      stored && { at: stored[name], timeZone: stored.timeZone },
    );
  return {
    ...fields,
    startsAt: read("startsAt", timeFromField),
    endsAt: read("endsAt", fields.kind === "contest" ? timeFromField : deadlineFromField),
  };
}
