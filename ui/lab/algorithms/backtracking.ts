import { knightTargets, type Size } from "../../boards/chessboard/knight.ts";
import { tourEnding, type Search } from "./search.ts";

export function* backtracking(size: Size, start: number): Search {
  const visited = new Uint8Array(size.rows * size.cols);
  const targets = Array.from(visited, (_, square) => knightTargets(size, square));
  // Recursion would pass each step up through a generator for every square of the path.
  const stack = [{ square: start, tried: 0 }];
  visited[start] = 1;
  yield { kind: "visit", square: start };

  for (let top = stack.at(-1); top; top = stack.at(-1)) {
    if (stack.length === visited.length) {
      return tourEnding(
        size,
        stack.map(({ square }) => square),
      );
    }
    const square = targets[top.square]?.[top.tried++];
    if (square === undefined) {
      visited[top.square] = 0;
      stack.pop();
      yield { kind: "retreat" };
    } else if (!visited[square]) {
      visited[square] = 1;
      stack.push({ square, tried: 0 });
      yield { kind: "visit", square };
    }
  }
  return { kind: "exhausted" };
}
