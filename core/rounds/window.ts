import { addDays } from "./calendar.ts";

export interface Schedule {
  timeZone: string;
  startsAt: Date;
  endsAt: Date;
  lateDays: number;
}

/** A round's times for one learner. Work counts from `startsAt` until just before `closesAt`. */
export interface Window {
  startsAt: Date;
  dueAt: Date;
  closesAt: Date;
}

/** What a learner's own timer is worked out from. */
export interface Sitting {
  startedAt: Date | null;
  timeFactor: number;
}

/** An extension never shortens the time, even if the round's deadline later moves past it. */
export function windowOf(schedule: Schedule, extension?: { endsAt: Date }): Window {
  const { startsAt, endsAt, lateDays, timeZone } = schedule;
  const dueAt = extension && extension.endsAt > endsAt ? extension.endsAt : endsAt;
  return { startsAt, dueAt, closesAt: addDays(dueAt, lateDays, timeZone) };
}

/** A timer can only end it sooner. */
export function timedWindow(window: Window, timerMinutes: number, sitting?: Sitting): Window {
  if (timerMinutes === 0 || !sitting?.startedAt) return window;
  const allowedMs = Math.round(timerMinutes * sitting.timeFactor * 60_000);
  const endsAt = new Date(
    Math.min(sitting.startedAt.getTime() + allowedMs, window.dueAt.getTime()),
  );
  return { startsAt: window.startsAt, dueAt: endsAt, closesAt: endsAt };
}

/** When the last learner can no longer submit. */
export function lastClose(schedule: Schedule, extensions: { endsAt: Date }[]): Date {
  const [latest] = extensions.toSorted((a, b) => b.endsAt.getTime() - a.endsAt.getTime());
  return windowOf(schedule, latest).closesAt;
}

export function isWithin({ startsAt, closesAt }: Window, at: Date): boolean {
  return startsAt <= at && at < closesAt;
}
