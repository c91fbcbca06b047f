import type { Gradebook, GradebookAddress, GradebookPage } from "#core/api/gradebook.ts";
import { numberedPage, placeAmong } from "#core/api/numbered-page.ts";
import { matchesQuery } from "#core/problems/search.ts";
import { sumOf, totalOf } from "#core/rounds/score.ts";
import type { Caller } from "../platform/site/site.ts";
import { openGradebook } from "../rounds/get-gradebook.ts";

const MAX_COLUMNS = 60;
const MAX_ROWS = 50;
const MAX_CELLS = 900;

type Rounds = Gradebook["rounds"];

/** Some learners by some rounds. A learner's total is of every round. */
export async function getGradebookPage(
  caller: Caller,
  classId: string,
  wanted: GradebookAddress,
  round?: string,
): Promise<GradebookPage> {
  const { archived, rounds, listed, grade } = await openGradebook(caller, classId, { round });
  const found = listed.filter(({ name, email, studentId, section }) =>
    matchesQuery([name, email, studentId ?? "", section ?? ""], wanted.search),
  );
  // The same for every page of rounds, so that turning those keeps the learners.
  const height = Math.floor(MAX_CELLS / Math.min(columnsOf(rounds), MAX_COLUMNS));
  const { rows, place } = numberedPage(found, wanted.page, Math.min(height, MAX_ROWS));
  const roundPlace = placeAmong(roundsPerPage(rounds), wanted.rounds);
  const shown = <Item>(ofRounds: Item[]): Item[] => ofRounds.slice(roundPlace.from, roundPlace.to);

  return {
    isEmpty: rounds.length === 0 || listed.length === 0,
    archived,
    rounds: shown(rounds),
    maximum: rounds.length > 1 ? sumOf(rounds.map(({ maximum }) => maximum)) : undefined,
    learners: await Array.fromAsync(grade(rows), ({ grades, ...learner }) => ({
      ...learner,
      total: totalOf(grades),
      grades: shown(grades),
    })),
    place,
    roundPlace,
  };
}

/** One for each problem, and one for each round's sum. */
function columnsOf(rounds: Rounds): number {
  return sumOf(rounds.map(({ problems }) => problems.length + 1));
}

function roundsPerPage(rounds: Rounds): number[] {
  const pages: Rounds[] = [];
  for (const round of rounds) {
    const last = pages.at(-1);
    if (last && columnsOf([...last, round]) <= MAX_COLUMNS) last.push(round);
    else pages.push([round]);
  }
  return pages.map(({ length }) => length);
}
