import type { ContestCell, ContestRow } from "../api/standings.ts";
import { isWaiting, oldestFirst, sumOf, toHundredths, type Try } from "../rounds/score.ts";

const MINUTE_MS = 60_000;

export interface Contest {
  startsAt: Date;
  ranking: "icpc" | "points";
  penaltyMinutes: number;
  partialCredit: boolean;
  problems: { problemSlug: string; weight: number }[];
  /** The results of tries from this time on are not looked at. */
  hiddenFrom?: Date;
}

interface Progress extends Omit<ContestCell, "first" | "minute"> {
  /** The try that solved the problem, or else the first with the most points. */
  scoring?: Try;
}

type Row<Entrant> = Entrant & Omit<ContestRow, "name">;

/** Takes the entrants a group at a time, so that a large contest needn't be ranked in one go. */
export class ContestRanking<Entrant extends { userId: string }> {
  readonly #contest: Contest;
  readonly #results: { row: Row<Entrant>; order: number[] }[] = [];
  /** By the problem's position. */
  readonly #firstSolves = new Map<number, { solve: Try; cell: ContestCell }>();

  constructor(contest: Contest) {
    this.#contest = contest;
  }

  /** With all of their tries, oldest first. */
  add(entrants: Entrant[], tries: Try[]): this {
    const triesByUser = Map.groupBy(tries, ({ userId }) => userId);
    for (const entrant of entrants) this.#addOne(entrant, triesByUser.get(entrant.userId) ?? []);
    return this;
  }

  /** Equals keep the order in which they were added. */
  rows(): Row<Entrant>[] {
    const results = this.#results.toSorted((a, b) => compareOrders(a.order, b.order));
    let rank = 0;
    return results.map(({ row, order }, index) => {
      const above = results[index - 1];
      if (!above || compareOrders(above.order, order) !== 0) rank = index + 1;
      return { ...row, rank };
    });
  }

  #addOne(entrant: Entrant, tries: Try[]): void {
    const contest = this.#contest;
    const own = Map.groupBy(tries, ({ problemSlug }) => problemSlug);
    const progress = contest.problems.map(({ problemSlug, weight }) =>
      progressOf(contest, weight, own.get(problemSlug) ?? []),
    );
    const cells = progress.map(({ scoring, ...rest }, position) => {
      const minute = scoring ? Math.floor(elapsedMs(contest, scoring) / MINUTE_MS) : null;
      const cell = { ...rest, first: false, minute };
      if (scoring && cell.solved) this.#noteSolve(position, scoring, cell);
      return cell;
    });
    const row = { ...entrant, ...totalsOf(contest, cells), cells, rank: 0 };
    const reached = Math.max(0, ...progress.map(({ scoring }) => elapsedMs(contest, scoring)));
    const order =
      contest.ranking === "icpc" ? [-row.solved, row.penalty, reached] : [-row.points, reached];
    this.#results.push({ row, order });
  }

  #noteSolve(position: number, solve: Try, cell: ContestCell): void {
    const known = this.#firstSolves.get(position);
    if (known && oldestFirst(known.solve, solve) < 0) return;
    if (known) known.cell.first = false;
    cell.first = true;
    this.#firstSolves.set(position, { solve, cell });
  }
}

function progressOf(contest: Contest, weight: number, tries: Try[]): Progress {
  const progress: Progress = { solved: false, points: 0, rejected: 0, pending: 0 };
  for (const one of tries) {
    if (isHidden(contest, one) || isWaiting(one)) {
      progress.pending += 1;
    } else if (one.verdict === "accepted") {
      return { ...progress, solved: true, points: weight, scoring: one };
    } else if (one.verdict !== null && one.verdict !== "compile_error") {
      if (!one.isHandIn) progress.rejected += 1;
      const points = contest.partialCredit ? toHundredths(weight * one.fraction) : 0;
      if (points > progress.points) Object.assign(progress, { points, scoring: one });
    }
  }
  return progress;
}

function totalsOf(
  { penaltyMinutes }: Contest,
  cells: ContestCell[],
): Pick<ContestRow, "solved" | "points" | "penalty"> {
  const solved = cells.filter((cell) => cell.solved);
  return {
    solved: solved.length,
    points: sumOf(cells.map(({ points }) => points)),
    penalty: sumOf(solved.map(({ minute, rejected }) => (minute ?? 0) + rejected * penaltyMinutes)),
  };
}

function isHidden({ hiddenFrom }: Contest, { receivedAt }: Try): boolean {
  return hiddenFrom !== undefined && receivedAt >= hiddenFrom;
}

function elapsedMs({ startsAt }: Contest, one: Try | undefined): number {
  return one ? Math.max(0, one.receivedAt.getTime() - (one.startedAt ?? startsAt).getTime()) : 0;
}

function compareOrders(a: number[], b: number[]): number {
  return a.map((value, index) => value - (b[index] ?? 0)).find((gap) => gap !== 0) ?? 0;
}
