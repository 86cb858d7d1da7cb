import { type Pixel, SIDE } from '../../../diagram/picture/raster.js';
import type { Point } from '../../../engine/index.js';

export const SMALLEST_SIZE = 9;
export const LARGEST_SIZE = 20;

/** Lower than it is wide, so that a phone shows the picture and the buttons together. */
export const HEIGHT = 648;
/** Above the top row, for a frame or a ring round its points. */
const HEADROOM = 4;

export interface Layout {
  readonly size: number;
  /** Pixels between lines. It is even, so that lines and sprites fall on whole pixels. */
  readonly cell: number;
  /** Pixels outside the outermost cells. The rows' numbers go on both sides, and the columns' letters below. */
  readonly left: number;
  readonly top: number;
}

export function layoutOf(size: number): Layout {
  // The letters take one more row of cells.
  const cell = 2 * Math.floor((HEIGHT - 2 * HEADROOM) / (size + 1) / 2);
  return { size, cell, left: (SIDE - cell * size) / 2, top: (HEIGHT + HEADROOM - cell * (size + 1)) / 2 };
}

/** Where a row and a column cross. Either may lie between two lines. */
export function pixelAt({ cell, left, top }: Layout, row: number, column: number): Pixel {
  return [left + (column + 0.5) * cell, top + (row + 0.5) * cell];
}

export function pixelOf(layout: Layout, point: Point): Pixel {
  return pixelAt(layout, Math.floor(point / layout.size), point % layout.size);
}

export function centreOf(layout: Layout): Pixel {
  return pixelAt(layout, (layout.size - 1) / 2, (layout.size - 1) / 2);
}

/** Four near the corners and the centre if there is one; the two largest odd boards add the sides, as in Go. */
export function starPoints(size: number): Point[] {
  const near = size < 13 ? 2 : 3;
  const far = size - 1 - near;
  const middle = (size - 1) / 2;
  const hasCentre = size % 2 === 1;
  const lines = hasCentre && size > 15 ? [near, middle, far] : [near, far];
  const points = lines.flatMap((row) => lines.map((column) => row * size + column));
  return hasCentre && size <= 15 ? [...points, middle * size + middle] : points;
}
