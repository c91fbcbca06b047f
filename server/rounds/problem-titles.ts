import type { Caller } from "../platform/site/site.ts";
import { titlesOf } from "../problems/titles.ts";
import type { StoredRound } from "./access.ts";

/** Gives the title of any of the rounds' problems, in the caller's language. */
export function problemTitles(
  caller: Caller,
  rounds: StoredRound[],
): Promise<(slug: string) => string> {
  return titlesOf(caller, { rounds: { some: { roundId: { in: rounds.map(({ id }) => id) } } } });
}
