import type { Size } from "../boards/chessboard/knight.ts";
import { backtracking } from "./algorithms/backtracking.ts";
import { divideAndConquer } from "./algorithms/divide-and-conquer.ts";
import { network } from "./algorithms/network.ts";
import type { Search } from "./algorithms/search.ts";
import { warnsdorff, type TieBreak } from "./algorithms/warnsdorff.ts";

export const METHOD_NAMES = ["backtracking", "warnsdorff", "divideAndConquer", "network"] as const;
type MethodName = (typeof METHOD_NAMES)[number];

export interface Settings extends Size {
  method: MethodName;
  startRow: number;
  startCol: number;
  tieBreak: TieBreak;
  seed: number;
}

interface Method {
  sides: number[];
  /** Whether a knight walks from a start. The other methods build a closed tour, which has none. */
  walks: boolean;
  search: (settings: Settings) => Search;
}

const SMALL_SIDES = [3, 4, 5, 6, 7, 8, 9, 10, 12, 16, 20];

export const METHODS: Record<MethodName, Method> = {
  backtracking: {
    sides: SMALL_SIDES,
    walks: true,
    search: (settings) => backtracking(settings, startSquare(settings)),
  },
  warnsdorff: {
    sides: SMALL_SIDES,
    walks: true,
    search: (settings) =>
      warnsdorff(settings, startSquare(settings), settings.tieBreak, settings.seed),
  },
  divideAndConquer: {
    sides: [12, 16, 24, 32, 50, 100, 250, 500, 1000],
    walks: false,
    search: divideAndConquer,
  },
  network: {
    sides: SMALL_SIDES,
    walks: false,
    search: (settings) => network(settings, settings.seed),
  },
};

export const FIRST_SETTINGS: Settings = {
  method: "warnsdorff",
  rows: 8,
  cols: 8,
  startRow: 0,
  startCol: 0,
  tieBreak: "order",
  seed: 1,
};

function startSquare({ startRow, startCol, cols }: Settings): number {
  return startRow * cols + startCol;
}

export function startOf(settings: Settings): number | undefined {
  return METHODS[settings.method].walks ? startSquare(settings) : undefined;
}

/** The nearest settings that the method allows, with the start on the board. */
export function fitted(settings: Settings): Settings {
  const nearest = (wanted: number): number =>
    METHODS[settings.method].sides.reduce((best, side) =>
      Math.abs(side - wanted) < Math.abs(best - wanted) ? side : best,
    );
  const [rows, cols] = [nearest(settings.rows), nearest(settings.cols)];
  const startRow = Math.min(settings.startRow, rows - 1);
  const startCol = Math.min(settings.startCol, cols - 1);
  return { ...settings, rows, cols, startRow, startCol };
}
