import { isKnightMove, type Move, type Size } from "../../boards/chessboard/knight.ts";

/** A rectangle of the board, by its first row and column. */
export interface Block extends Size {
  row: number;
  col: number;
}

export type Step =
  | { kind: "visit"; square: number; onward?: ReadonlyMap<number, number> }
  | { kind: "retreat" }
  /** `toured` is the block that one cycle covers once the moves are changed. */
  | { kind: "rewire"; added: Move[]; removed: Move[]; toured?: Block };

export type Ending =
  | { kind: "open" | "closed"; tour: Int32Array }
  | { kind: "deadEnd" | "cycles" | "unsettled"; count: number }
  | { kind: "exhausted" };

/** An algorithm at work. The same arguments always give the same steps. */
export type Search = Generator<Step, Ending, undefined>;

export function tourEnding(size: Size, path: number[]): Ending {
  const closed = isKnightMove(size, path[0] ?? 0, path.at(-1) ?? 0);
  return { kind: closed ? "closed" : "open", tour: Int32Array.from(path) };
}

export function runToEnd(search: Search): Ending {
  for (;;) {
    const next = search.next();
    if (next.done) return next.value;
  }
}
