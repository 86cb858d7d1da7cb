import type { Cell, Point } from './board.js';

export type Direction = readonly [rowStep: number, columnStep: number];
export const DIRECTIONS: readonly Direction[] = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
];

export function centreOf(size: number): Point {
  return (size >> 1) * size + (size >> 1);
}

/** In rows or in columns, whichever is more. */
export function distance(size: number, a: Point, b: Point): number {
  return Math.max(Math.abs(Math.floor(a / size) - Math.floor(b / size)), Math.abs((a % size) - (b % size)));
}

/** The point that many steps along a direction, or -1 past the edge. */
export function stepFrom(size: number, point: Point, direction: Direction, steps: number, height = size): Point {
  const row = Math.floor(point / size) + direction[0] * steps;
  const column = (point % size) + direction[1] * steps;
  return row < 0 || row >= height || column < 0 || column >= size ? -1 : row * size + column;
}

/** How many stones like the one on `point` follow it without a gap, forwards (1) or backwards (-1). */
export function reach(cells: readonly Cell[], size: number, point: Point, direction: Direction, sign: 1 | -1): number {
  for (let count = 0; ; count++) {
    const next = stepFrom(size, point, direction, sign * (count + 1), cells.length / size);
    if (next < 0 || cells[next] !== cells[point]) return count;
  }
}

/** The length of the unbroken line through the stone on `point`. */
export function runLength(cells: readonly Cell[], size: number, point: Point, direction: Direction): number {
  return reach(cells, size, point, direction, -1) + 1 + reach(cells, size, point, direction, 1);
}

/** The unbroken line through the stone on `point`, from one end to the other. */
export function runThrough(cells: readonly Cell[], size: number, point: Point, direction: Direction): Point[] {
  const behind = reach(cells, size, point, direction, -1);
  const length = runLength(cells, size, point, direction);
  return Array.from({ length }, (_, index) => stepFrom(size, point, direction, index - behind, cells.length / size));
}

/** The eight lines of a 3×3 board. */
export const THREES: readonly (readonly Point[])[] = [
  [0, 1, 2],
  [3, 4, 5],
  [6, 7, 8],
  [0, 3, 6],
  [1, 4, 7],
  [2, 5, 8],
  [0, 4, 8],
  [2, 4, 6],
];
