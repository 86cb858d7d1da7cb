// X and O in a square cell, for the kinds that have them.
import type { Side } from '../../engine/index.js';
import { LETTERS } from '../pieces.js';
import { circle, fill, type Pen, paint, square, stroke, write } from './canvas.js';
import { BLUE, type Colour, css, RED, WHITE } from './palette.js';
import type { Sprite } from './raster.js';

/** As on the buttons. */
export const MARK_COLOURS: Record<Side, Colour> = { x: BLUE, o: RED };

/** X and O are drawn as strokes, and a server's own mark in the font. */
export function drawMark(pen: Pen, side: Side, mark: string, size: number): void {
  if (mark !== LETTERS.x && mark !== LETTERS.o) {
    write(pen, mark, Math.round(size * 0.9), MARK_COLOURS[side]);
    return;
  }
  const reach = size * 0.25;
  if (mark === LETTERS.o) circle(pen, reach * 1.1);
  else {
    pen.beginPath();
    for (const slope of [1, -1]) {
      pen.moveTo(-reach, -reach * slope);
      pen.lineTo(reach, reach * slope);
    }
  }
  stroke(pen, css(MARK_COLOURS[side]), size * 0.125);
}

export function cellMark(side: Side, mark: string, cell: number): Sprite {
  return paint(cell, cell, (pen) => drawMark(pen, side, mark, cell));
}

/** A move's number in place of its mark: on a square for X, and on a disc for O. */
export function numberedMark(side: Side, number: number, cell: number): Sprite {
  return paint(cell, cell, (pen) => {
    if (side === 'x') square(pen, cell * 0.76, cell * 0.1);
    else circle(pen, cell * 0.41);
    fill(pen, css(MARK_COLOURS[side]));
    write(pen, String(number), Math.round(cell * (number > 99 ? 0.42 : 0.58)), WHITE);
  });
}

/** A row's or a column's number, on a dark edge. */
export function edgeNumber(number: number): Sprite {
  return paint(40, 40, (pen) => write(pen, String(number), 34, WHITE));
}
