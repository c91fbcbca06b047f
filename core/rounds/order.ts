/** The earliest first. Ties go by deadline, and then to the round that was made first. */
export function inOrderOf<Round extends Record<"id" | "startsAt" | "dueAt", string>>(
  rounds: Round[],
  time: "startsAt" | "dueAt",
): Round[] {
  const key = (round: Round): string => round[time] + round.dueAt + round.id;
  return rounds.toSorted((a, b) => (key(a) < key(b) ? -1 : 1));
}
