import { placeOf, type Size } from "../../boards/chessboard/knight.ts";

export type Obstacle = "noTour" | "noClosedTour" | "wrongColour";

/** For boards whose sides are at least 3, the shorter first. */
const WITHOUT_TOUR = ["3x3", "3x5", "3x6", "4x4"];
const WITHOUT_CLOSED_TOUR = ["3x4", "3x8"];

/** Why theory rules out a tour from `start`, or a closed tour when there is no start. */
export function obstacleTo(size: Size, start?: number): Obstacle | undefined {
  const shorter = Math.min(size.rows, size.cols);
  const shape = `${shorter}x${Math.max(size.rows, size.cols)}`;
  const odd = (size.rows * size.cols) % 2 === 1;
  if (WITHOUT_TOUR.includes(shape)) return "noTour";
  if (start === undefined) {
    return odd || shorter === 4 || WITHOUT_CLOSED_TOUR.includes(shape) ? "noClosedTour" : undefined;
  }
  const { row, col } = placeOf(size, start);
  return odd && (row + col) % 2 === 1 ? "wrongColour" : undefined;
}
