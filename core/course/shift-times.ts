import { addDays } from "../rounds/calendar.ts";

interface Times {
  startsAt: Date;
  endsAt: Date;
  freezesAt: Date | null;
}

/**
 * The same times on the round's clocks, some days later. Where the clocks skip an hour, 02:30
 * becomes 03:30; of a repeated one the first is meant. Times that this would put out of order keep
 * their distance instead.
 */
export function shiftTimes(round: Times & { timeZone: string }, days: number): Times {
  const shifted = (at: Date): number => addDays(at, days, round.timeZone).getTime();
  const beforeEnd = (at: Date): number => round.endsAt.getTime() - at.getTime();
  const start = shifted(round.startsAt);
  const end =
    shifted(round.endsAt) > start ? shifted(round.endsAt) : start + beforeEnd(round.startsAt);
  const freezeOf = (at: Date): number =>
    Math.max(start, shifted(at) < end ? shifted(at) : end - beforeEnd(at));
  return {
    startsAt: new Date(start),
    endsAt: new Date(end),
    freezesAt: round.freezesAt && new Date(freezeOf(round.freezesAt)),
  };
}
