import { Cycles } from "../../boards/chessboard/cycles.ts";
import {
  isKnightMove,
  knightTargets,
  placeOf,
  type Move,
  type Size,
} from "../../boards/chessboard/knight.ts";
import { runToEnd, type Block, type Search, type Step } from "./search.ts";
import { warnsdorff } from "./warnsdorff.ts";

const LONGEST_SMALL_SIDE = 10;

/** Only nine sizes are ever asked for: each side is 6, 8 or 10. */
const smallTours = new Map<string, Int32Array>();

function smallClosedTour(size: Size): Int32Array {
  const key = `${size.rows}x${size.cols}`;
  const middle = (size.rows * size.cols + size.cols) / 2;
  let tour = smallTours.get(key);
  for (let seed = 0; !tour; seed++) {
    const ending = runToEnd(warnsdorff(size, middle, "random", seed));
    if (ending.kind === "closed") tour = ending.tour;
  }
  smallTours.set(key, tour);
  return tour;
}

function smallTourMoves(board: Size, block: Block): Move[] {
  const squares = smallClosedTour(block).map((square) => {
    const { row, col } = placeOf(block, square);
    return (block.row + row) * board.cols + block.col + col;
  });
  const moves: Move[] = [];
  squares.forEach((square, index) => moves.push([squares.at(index - 1) ?? square, square]));
  return moves;
}

/** Cuts across the longer side, leaving even sides. */
function halves(block: Block): [Block, Block] {
  const [side, origin] =
    block.rows > block.cols ? (["rows", "row"] as const) : (["cols", "col"] as const);
  const cut = 2 * Math.floor(block[side] / 4);
  return [
    { ...block, [side]: cut },
    { ...block, [side]: block[side] - cut, [origin]: block[origin] + cut },
  ];
}

function contains(board: Size, block: Block, square: number): boolean {
  const { row, col } = placeOf(board, square);
  const [down, across] = [row - block.row, col - block.col];
  return down >= 0 && down < block.rows && across >= 0 && across < block.cols;
}

/** Finds moves a-b in one half and c-d in the other, such that a-c and b-d can replace them. */
function splice(
  board: Size,
  cycles: Cycles,
  first: Block,
  second: Block,
): { added: Move[]; removed: Move[] } {
  const [length, stride] = first.row === second.row ? [second.rows, board.cols] : [second.cols, 1];
  for (let along = 0; along < length; along++) {
    const c = second.row * board.cols + second.col + along * stride;
    for (const a of knightTargets(board, c).filter((square) => contains(board, first, square))) {
      for (const b of cycles.partnersOf(a)) {
        const d = cycles.partnersOf(c).find((square) => isKnightMove(board, b, square));
        if (d !== undefined)
          return {
            removed: [
              [a, b],
              [c, d],
            ],
            added: [
              [a, c],
              [b, d],
            ],
          };
      }
    }
  }
  throw new Error(`No splice joins the halves of a ${board.rows} × ${board.cols} board`);
}

/** Both sides must be even, and at least 6. */
export function* divideAndConquer(board: Size): Search {
  const cycles = new Cycles(board);

  function rewire(toured: Block, added: Move[], removed: Move[]): Step {
    for (const move of removed) cycles.remove(move);
    for (const move of added) cycles.add(move);
    return { kind: "rewire", added, removed, toured };
  }

  function* tour(block: Block): Generator<Step, void, undefined> {
    if (Math.max(block.rows, block.cols) <= LONGEST_SMALL_SIDE) {
      yield rewire(block, smallTourMoves(board, block), []);
      return;
    }
    const [first, second] = halves(block);
    yield* tour(first);
    yield* tour(second);
    const { added, removed } = splice(board, cycles, first, second);
    yield rewire(block, added, removed);
  }

  yield* tour({ row: 0, col: 0, rows: board.rows, cols: board.cols });
  return { kind: "closed", tour: cycles.trace(0) };
}
