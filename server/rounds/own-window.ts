import { timedWindow, windowOf, type Window } from "#core/rounds/window.ts";
import type { Prisma } from "#prisma/generated/client.ts";

/** A round with what one learner's times are worked out from. */
export type OwnRound = Prisma.RoundGetPayload<{ include: { extensions: true; sittings: true } }>;

export function withOwnTimes(
  userId: string,
): Record<"extensions" | "sittings", { where: { userId: string } }> {
  return { extensions: { where: { userId } }, sittings: { where: { userId } } };
}

export function ownWindow(round: OwnRound): Window {
  return timedWindow(windowOf(round, round.extensions[0]), round.timerMinutes, round.sittings[0]);
}
