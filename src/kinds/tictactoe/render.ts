// The picture of a shared game, on the picture thread. A game in play is buttons or text.
import type { GridScene } from '../../diagram/index.js';
import { fill, paint, square, stroke } from '../../diagram/picture/canvas.js';
import { cellMark, edgeNumber, numberedMark } from '../../diagram/picture/marks.js';
import { css, GREEN, mix, SLATE, WHITE } from '../../diagram/picture/palette.js';
import { type Pixel, SIDE, type Sprite, toPng } from '../../diagram/picture/raster.js';
import { fillSheet, put, sheet } from '../../diagram/picture/sheet.js';
import { LETTERS } from '../../diagram/pieces.js';

/** The coordinates go above and to the left. */
const [MARGIN, EDGE] = [46, 12];
const GAP = 8;

export default function render(scene: GridScene): Uint8Array {
  draw(scene);
  return toPng(sheet);
}

export function draw({ columns, cells, winningLine, numbers }: GridScene): void {
  const cell = 2 * Math.floor((SIDE - MARGIN - EDGE) / columns / 2);
  const middleOf = (index: number): number => MARGIN + (index + 0.5) * cell;
  fillSheet(SLATE);
  for (let index = 0; index < columns; index++) {
    put([middleOf(index), MARGIN / 2], edgeNumber, index + 1);
    put([MARGIN / 2, middleOf(index)], edgeNumber, index + 1);
  }
  for (const [point, side] of cells.entries()) {
    const at: Pixel = [middleOf(point % columns), middleOf(Math.floor(point / columns))];
    put(at, winningLine.includes(point) ? winningTile : tile, cell);
    if (side && numbers) put(at, numberedMark, side, numbers[point], cell - 3 * GAP);
    else if (side) put(at, cellMark, side, LETTERS[side], cell);
  }
}

function tile(cell: number): Sprite {
  return paint(cell, cell, (pen) => {
    square(pen, cell - GAP, cell * 0.08);
    fill(pen, css(WHITE));
  });
}

/** It has a frame as well as a colour, so that it is not told by colour alone. */
function winningTile(cell: number): Sprite {
  const width = Math.max(6, cell * 0.05);
  return paint(cell, cell, (pen) => {
    square(pen, cell - GAP - width, cell * 0.06);
    fill(pen, css(mix(GREEN, WHITE, 5 / 6)));
    stroke(pen, css(GREEN), width);
  });
}
