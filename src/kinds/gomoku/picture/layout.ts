import { type Pixel, SIDE } from '../../../diagram/picture/raster.js';
import type { Point } from '../../../engine/index.js';

export const SMALLEST_SIZE = 9;
export const LARGEST_SIZE = 20;

/** Room for the coordinates on both sides, in cells. */
const MARGINS = 2;

export interface Layout {
  readonly size: number;
  /** Pixels between lines. It is even, so that lines and sprites fall on whole pixels. */
  readonly cell: number;
  /** Pixels outside the outermost cells, where the coordinates go. */
  readonly margin: number;
}

export function layoutOf(size: number): Layout {
  const cell = 2 * Math.floor(SIDE / (size + MARGINS) / 2);
  return { size, cell, margin: (SIDE - cell * size) / 2 };
}

/** Where a row's or a column's line lies. */
export function lineAt({ cell, margin }: Layout, index: number): number {
  return margin + (index + 0.5) * cell;
}

export function pixelOf(layout: Layout, point: Point): Pixel {
  return [lineAt(layout, point % layout.size), lineAt(layout, Math.floor(point / layout.size))];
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
