import { Refusal } from "#core/messages/refusal.ts";
import { isExam, needsStart } from "#core/rounds/exam.ts";
import { isWithin, timedWindow, windowOf, type Window } from "#core/rounds/window.ts";
import { begunRounds, type BegunRound } from "../platform/database/statements/rounds.ts";
import type { Caller } from "../platform/site/site.ts";
import { allowsLanguage } from "./access.ts";

/** A round that has begun, as it stands for the caller. */
export interface CallersRound extends BegunRound {
  /** With their extension, and their timer once it runs. */
  window: Window;
  /** Only an `open` one takes their work. To a visitor all are `closed`. */
  state: "unstarted" | "open" | "timeUp" | "closed";
  isOpenToSomeone: boolean;
}

/** By deadline: the caller's rounds with this problem, or for a visitor those that withhold from them. */
export async function roundsOn(
  { site, actor }: Caller,
  slug: string,
  now = new Date(),
): Promise<CallersRound[]> {
  const rounds = (await begunRounds(site.db, slug, actor?.id, now)).map((round): CallersRound => {
    const until = (endsAt: Date | null): Window => windowOf(round, endsAt ? { endsAt } : undefined);
    const untimed = until(round.ownExtension);
    const sitting = { startedAt: round.startedAt, timeFactor: round.timeFactor ?? 1 };
    const window = timedWindow(untimed, round.timerMinutes, sitting);
    const state = actor && isWithin(untimed, now) ? stateOf(round, window, now) : "closed";
    return { ...round, window, state, isOpenToSomeone: isWithin(until(round.lastExtension), now) };
  });
  return actor ? rounds : rounds.filter(({ isOpenToSomeone }) => isOpenToSomeone);
}

function stateOf(round: BegunRound, window: Window, now: Date): CallersRound["state"] {
  if (needsStart(round) && !round.startedAt) return "unstarted";
  return isWithin(window, now) ? "open" : "timeUp";
}

/** The one that the problem's page names. Never an exam that they have yet to start. */
export function currentRound(rounds: CallersRound[]): CallersRound | undefined {
  const open = rounds.filter(({ state }) => state === "open");
  return (
    open.find(({ closedBook }) => closedBook) ??
    open.find(isExam) ??
    open[0] ??
    rounds.find(({ state }) => state === "timeUp")
  );
}

/** With no round open, all are taken. */
export function isLanguageTaken(rounds: CallersRound[], language: string): boolean {
  const open = rounds.filter(({ state }) => state === "open");
  return open.length === 0 || open.some((round) => allowsLanguage(round, language));
}

/** A refusal now is kinder than a submission that silently doesn't count. */
export function requireAllowedLanguage(
  { site }: Caller,
  rounds: CallersRound[],
  language: string,
): void {
  if (isLanguageTaken(rounds, language)) return;
  const taken = site.judge.languages.filter(({ id }) => isLanguageTaken(rounds, id));
  const params = { choices: taken.map(({ name }) => name).join(", ") };
  throw new Refusal("invalid", { key: "errors.languageNotInRound", params });
}
