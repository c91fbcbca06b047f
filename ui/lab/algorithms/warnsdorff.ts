import { knightTargets, placeOf, type Size } from "../../boards/chessboard/knight.ts";
import { seededRandom } from "./random.ts";
import { tourEnding, type Search } from "./search.ts";

export const TIE_BREAKS = ["order", "lookAhead", "outermost", "random"] as const;
export type TieBreak = (typeof TIE_BREAKS)[number];

/** All the items of least cost, in their order. */
function cheapest(items: number[], cost: (item: number) => number): number[] {
  const costs = items.map(cost);
  const least = Math.min(...costs);
  return items.filter((_, index) => costs[index] === least);
}

export function* warnsdorff(size: Size, start: number, tieBreak: TieBreak, seed: number): Search {
  const visited = new Set<number>();
  const free = (square: number): number[] =>
    knightTargets(size, square).filter((target) => !visited.has(target));
  const onwardCount = (square: number): number => free(square).length;
  const tieCosts: Record<TieBreak, (square: number) => number> = {
    order: () => 0,
    lookAhead: (square) => free(square).reduce((sum, next) => sum + onwardCount(next), 0),
    outermost(square) {
      const { row, col } = placeOf(size, square);
      return -((2 * row + 1 - size.rows) ** 2 + (2 * col + 1 - size.cols) ** 2);
    },
    random: seededRandom(seed),
  };

  let square: number | undefined = start;
  while (square !== undefined) {
    visited.add(square);
    const choices = free(square);
    const onward = new Map(choices.map((choice) => [choice, onwardCount(choice)]));
    yield { kind: "visit", square, onward };
    [square] = cheapest(cheapest(choices, onwardCount), tieCosts[tieBreak]);
  }
  const left = size.rows * size.cols - visited.size;
  return left > 0 ? { kind: "deadEnd", count: left } : tourEnding(size, [...visited]);
}
