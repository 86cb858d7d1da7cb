// The eight ways to turn or mirror a board.
import { type Cell, PASS, type Point, type Side } from './board.js';

/** Unlike a point, it may lie off the board. */
export type Spot = readonly [row: number, column: number];

export const TURNS: readonly ((spot: Spot) => Spot)[] = Array.from({ length: 8 }, (_, turn) => ([row, column]) => {
  const [down, across] = turn & 4 ? [column, row] : [row, column];
  return [turn & 2 ? -down : down, turn & 1 ? -across : across];
});

export function spotOf(size: number, point: Point): Spot {
  return [Math.floor(point / size), point % size];
}

/** `PASS` for a spot that is off the board or between its points. */
export function pointAt(size: number, spot: Spot): Point {
  return spot.every((at) => Number.isInteger(at) && at >= 0 && at < size) ? spot[0] * size + spot[1] : PASS;
}

export function stonesIn(cells: readonly Cell[]): { point: Point; side: Side }[] {
  return cells.flatMap((side, point) => (side ? { point, side } : []));
}

/**
 * Gives the points that are as good as a point, itself among them: its images under each turn about the stones' centroid
 * that leaves every stone's colour in place. The board's edges are ignored.
 */
export function twinsIn(cells: readonly Cell[], size: number): (point: Point) => Point[] {
  const stones = stonesIn(cells);
  const count = stones.length;
  // Whole numbers until the last step, since a centroid may lie on a third.
  const [rows, columns] = [0, 1].map((axis) => stones.reduce((sum, { point }) => sum + spotOf(size, point)[axis], 0));
  const images = TURNS.map((turn) => (point: Point): Point => {
    const [row, column] = spotOf(size, point);
    const [down, across] = turn([row * count - rows, column * count - columns]);
    return pointAt(size, [(down + rows) / count, (across + columns) / count]);
  }).filter((image) => stones.every(({ point, side }) => cells[image(point)] === side));
  return (point) => [...new Set([point, ...images.map((image) => image(point))])].filter((twin) => twin !== PASS);
}

/** A point of a square board that is turned about its centre. `turn` is a place in `TURNS`. */
export function turnedPoint({ size }: { readonly size: number }, point: Point, turn: number): Point {
  const middle = (size - 1) / 2;
  const [row, column] = spotOf(size, point);
  const [down, across] = TURNS[turn]([row - middle, column - middle]);
  return pointAt(size, [down + middle, across + middle]);
}
