import type { Move, Size } from "../boards/chessboard/knight.ts";
import { isHuge, type Diagram } from "../boards/chessboard/diagram.ts";
import type { Block, Ending, Search, Step } from "./algorithms/search.ts";
import { METHODS, startOf, type Settings } from "./methods.ts";

export interface Snapshot {
  diagram: Diagram;
  steps: number;
  retreats: number;
  ending?: Ending;
}

const STEPS_BETWEEN_CLOCK_READS = 64;

/** Runs a method a few steps at a time, and keeps what those steps leave on the board. */
export class Experiment {
  readonly settings: Settings;
  readonly #size: Size;
  readonly #search: Search;
  readonly #path: number[] = [];
  readonly #links = new Map<string, Move>();
  readonly #shades?: Uint8Array;
  /** One step ahead, so that the ending shows with the last step. */
  #next: IteratorResult<Step, Ending>;
  #last?: Step;
  #steps = 0;
  #retreats = 0;

  constructor(settings: Settings) {
    const { rows, cols, method } = settings;
    this.settings = settings;
    this.#size = { rows, cols };
    if (isHuge(settings)) this.#shades = new Uint8Array(rows * cols);
    this.#search = METHODS[method].search(settings);
    this.#next = this.#search.next();
  }

  /** Takes so many steps, or fewer if the search ends or the time is up. */
  advance(steps: number, budgetMs = Infinity): void {
    const deadline = performance.now() + budgetMs;
    for (let taken = 1; taken <= steps && !this.#next.done; taken++) {
      this.#apply(this.#next.value);
      this.#next = this.#search.next();
      if (taken % STEPS_BETWEEN_CLOCK_READS === 0 && performance.now() > deadline) return;
    }
  }

  snapshot(): Snapshot {
    const ending = this.#next.done ? this.#next.value : undefined;
    return { diagram: this.#diagram(ending), steps: this.#steps, retreats: this.#retreats, ending };
  }

  #diagram(ending: Ending | undefined): Diagram {
    const board = { ...this.#size, start: startOf(this.settings) };
    if (ending && "tour" in ending) {
      return { ...board, path: ending.tour, closed: ending.kind === "closed" };
    }
    if (this.#shades) return { ...board, shades: this.#shades.slice() };
    const last = this.#last;
    if (last?.kind === "rewire") {
      // Fresh moves stand out where they change something, not where they are all there is.
      const newLinks = last.removed.length > 0 && !ending ? last.added : undefined;
      return { ...board, links: [...this.#links.values()], newLinks };
    }
    const path = Int32Array.from(this.#path);
    if (ending?.kind === "deadEnd") {
      const squares = Array.from({ length: board.rows * board.cols }, (_, square) => square);
      return { ...board, path, faults: squares.filter((square) => !path.includes(square)) };
    }
    return { ...board, path, onward: last?.kind === "visit" ? last.onward : undefined };
  }

  #apply(step: Step): void {
    this.#last = step;
    this.#steps++;
    if (step.kind === "visit") {
      this.#path.push(step.square);
    } else if (step.kind === "retreat") {
      this.#path.pop();
      this.#retreats++;
    } else if (this.#shades && step.toured) {
      shade(this.#shades, this.#size, step.toured);
    } else {
      for (const move of step.removed) this.#links.delete(keyOf(move));
      for (const move of step.added) this.#links.set(keyOf(move), move);
    }
  }
}

function keyOf(move: Move): string {
  return `${Math.min(...move)}-${Math.max(...move)}`;
}

/** The larger the block that one cycle covers, the stronger its shade. */
function shade(shades: Uint8Array, board: Size, { row, col, rows, cols }: Block): void {
  const strength = 255 * (Math.log(rows * cols) / Math.log(shades.length)) ** 2;
  for (let line = row; line < row + rows; line++) {
    shades.fill(strength, line * board.cols + col, line * board.cols + col + cols);
  }
}
