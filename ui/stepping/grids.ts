/** Recognizes a list of equally long rows as a grid, and a problem's own board among grids. */
import { keyOf, refOf, type HeapObject } from "#core/tracing/heap.ts";
import type { TracedValue } from "#core/tracing/trace.ts";
import type { Input } from "#core/values/value.ts";
import { readSetup } from "../boards/chessboard/setup.ts";
import { startAround, type GridPicture } from "./picture.ts";
import type { Cell } from "./reads.ts";
import { objectOf, shortened, textOf, type Heap } from "./value-text.ts";

const SHOWN_SIDE = 16;
const LONGEST_CELL = 8;
/** Fewer strings of one length are more likely words than the rows of a board. */
const FEWEST_TEXT_ROWS = 3;

export interface Board {
  look: "sudoku" | "chess";
  rows: number;
  cols: number;
}

export function boardOf(visualizer: string | undefined, input: Input): Board | undefined {
  const side = Array.isArray(input.board) ? input.board.length : 0;
  if (visualizer === "sudoku") return { look: "sudoku", rows: side, cols: side };
  if (visualizer !== "chessboard") return undefined;
  const [first] = Array.isArray(input.board) ? input.board : [];
  const { rows, cols } = readSetup(input) ?? {
    rows: side,
    cols: Array.isArray(first) ? first.length : 0,
  };
  return { look: "chess", rows, cols };
}

export interface Grid {
  rows: number;
  cols: number;
  look: GridPicture["look"];
  /** One list holds all the squares, row after row. */
  isFlat: boolean;
}

export function gridOf(list: HeapObject, heap: Heap, board?: Board): Grid | undefined {
  const { items } = list;
  const [first] = items;
  const rowOf = (item: TracedValue | undefined): ArrayLike<TracedValue> | undefined => {
    const object = objectOf(item, heap);
    if (object) return object.kind === "list" && !object.size ? object.items : undefined;
    return typeof item === "string" ? item : undefined;
  };
  if (list.kind !== "list" || list.size !== undefined || items.length < 2) return undefined;
  const cols = rowOf(first)?.length ?? 0;
  if (cols < 2) {
    const fits = board?.look === "chess" && items.length === board.rows * board.cols;
    return fits && refOf(first) === undefined ? { ...board, isFlat: true } : undefined;
  }
  if (items.some((item) => rowOf(item)?.length !== cols)) return undefined;
  const corner = rowOf(first)?.[0];
  if (refOf(corner) !== undefined) return undefined;
  const fits = board?.rows === items.length && board.cols === cols;
  // Tables of the digits that were seen have a Sudoku's size too, but hold no text.
  if (fits && (board.look === "chess" || typeof corner === "string"))
    return { ...board, isFlat: false };
  if (typeof first === "string" && items.length < FEWEST_TEXT_ROWS) return undefined;
  return { rows: items.length, cols, look: "plain", isFlat: false };
}

interface Moment {
  heap: Heap;
  list: HeapObject | undefined;
}

function cellAt(grid: Grid, { heap, list }: Moment, { row, col }: Cell): TracedValue | undefined {
  if (grid.isFlat) return list?.items[row * grid.cols + col];
  const item = list?.items[row];
  return typeof item === "string" ? item[col] : objectOf(item, heap)?.items[col];
}

/** A large grid is drawn around the cell that was read. */
export function drawGrid(
  grid: Grid,
  now: Moment,
  before: Moment,
  read: Cell | undefined,
): Pick<GridPicture, "look" | "size" | "firstCol" | "rows" | "read"> {
  const stretch = (focus: number, count: number): number[] => {
    const start = startAround(focus, SHOWN_SIDE, count);
    return Array.from({ length: Math.min(count, SHOWN_SIDE) }, (_, offset) => start + offset);
  };
  const cols = stretch(read?.col ?? 0, grid.cols);
  const rows = stretch(read?.row ?? 0, grid.rows).map((row) => ({
    index: row,
    id: grid.isFlat ? undefined : refOf(now.list?.items[row]),
    cells: cols.map((col) => {
      const [value = null, old] = [now, before].map((one) => cellAt(grid, one, { row, col }));
      const text = typeof value === "string" ? value : textOf(value, now.heap, 1);
      return {
        shape: "text" as const,
        text: grid.look === "sudoku" && text === "." ? "" : shortened(text, LONGEST_CELL),
        isChanged: old !== undefined && keyOf(old) !== keyOf(value),
        isRead: read?.row === row && read.col === col,
      };
    }),
  }));
  const size = { rows: grid.rows, cols: grid.cols };
  return { look: grid.look, size, firstCol: cols[0] ?? 0, rows, read };
}
