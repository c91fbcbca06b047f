import { cyclesOf, degreesOf } from "../../boards/chessboard/cycles.ts";
import { allMoves, type Move, type Size } from "../../boards/chessboard/knight.ts";
import { seededRandom } from "./random.ts";
import type { Search } from "./search.ts";

const MOST_SWEEPS = 300;

/** Takefuji and Lee's network. A step updates every neuron once, one at a time. */
export function* network(size: Size, seed: number): Search {
  const random = seededRandom(seed);
  const neurons = allMoves(size).map((move) => ({ move, state: 0, on: random() < 0.5 }));
  const activeMoves = (): Move[] => neurons.filter(({ on }) => on).map(({ move }) => move);
  const degrees = degreesOf(size, activeMoves());
  yield { kind: "rewire", added: activeMoves(), removed: [] };

  for (let sweeps = 0; degrees.some((degree) => degree !== 2); sweeps++) {
    if (sweeps === MOST_SWEEPS) return { kind: "unsettled", count: sweeps };
    const added: Move[] = [];
    const removed: Move[] = [];
    for (const neuron of neurons) {
      const { move } = neuron;
      neuron.state += 4 - (degrees[move[0]] ?? 0) - (degrees[move[1]] ?? 0);
      const switches = neuron.on ? neuron.state < 0 : neuron.state > 3;
      if (!switches) continue;
      neuron.on = !neuron.on;
      (neuron.on ? added : removed).push(move);
      for (const square of move) degrees[square] = (degrees[square] ?? 0) + (neuron.on ? 1 : -1);
    }
    yield { kind: "rewire", added, removed };
  }
  const cycles = cyclesOf(size, activeMoves());
  const [tour] = cycles;
  return tour && cycles.length === 1
    ? { kind: "closed", tour }
    : { kind: "cycles", count: cycles.length };
}
