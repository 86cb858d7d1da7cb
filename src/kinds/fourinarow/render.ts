// The picture of a shared game, on the picture thread. A game in play is emoji.
import type { GridScene } from '../../diagram/index.js';
import { circle, fill, paint, square, stroke, write } from '../../diagram/picture/canvas.js';
import { edgeNumber } from '../../diagram/picture/marks.js';
import { BLACK, BLUE, type Colour, css, mix, RED, WHITE, YELLOW } from '../../diagram/picture/palette.js';
import { type Pixel, SIDE, type Sprite, toPng } from '../../diagram/picture/raster.js';
import { fillSheet, put, sheet } from '../../diagram/picture/sheet.js';
import type { Side } from '../../engine/index.js';
import { HEIGHT, WIDTH } from './rules.js';

const CELL = 98;
const [LEFT, TOP] = [(SIDE - WIDTH * CELL) / 2, 44];
const COLOURS: Record<Side, readonly [disc: Colour, ink: Colour]> = { x: [RED, WHITE], o: [YELLOW, BLACK] };

export default function render(scene: GridScene): Uint8Array {
  draw(scene);
  return toPng(sheet);
}

export function draw({ cells, winningLine, last, numbers }: GridScene): void {
  const pixelOf = (column: number, row: number): Pixel => [LEFT + (column + 0.5) * CELL, TOP + (row + 0.5) * CELL];
  fillSheet(mix(BLUE, BLACK, 3 / 6));
  for (let column = 0; column < WIDTH; column++) put(pixelOf(column, HEIGHT - 0.15), edgeNumber, column + 1);
  for (const [point, side] of cells.entries()) {
    const at = pixelOf(point % WIDTH, Math.floor(point / WIDTH));
    if (!side) put(at, hole);
    else put(at, winningLine.includes(point) ? winningDisc : disc, side);
    if (side && numbers) put(at, moveNumber, side, numbers[point]);
    else if (side && point === last) put(at, lastMoveDot, side);
  }
}

function hole(): Sprite {
  return paint(CELL, CELL, (pen) => {
    circle(pen, CELL * 0.42);
    fill(pen, css(mix(BLUE, BLACK, 5 / 6)));
  });
}

/** Red is round and yellow square, as in the game's emoji, so that neither is told by colour alone. */
function disc(side: Side, rim: number = 0): Sprite {
  return paint(CELL, CELL, (pen) => {
    if (side === 'x') circle(pen, CELL * 0.43);
    else square(pen, CELL * 0.82, CELL * 0.2);
    fill(pen, css(COLOURS[side][0]));
    if (rim) stroke(pen, css(WHITE), rim);
  });
}

function winningDisc(side: Side): Sprite {
  return disc(side, 11);
}

function moveNumber(side: Side, number: number): Sprite {
  return paint(CELL, CELL, (pen) => write(pen, String(number), 54, COLOURS[side][1]));
}

function lastMoveDot(side: Side): Sprite {
  return paint(CELL, CELL, (pen) => {
    circle(pen, CELL * 0.12);
    fill(pen, css(COLOURS[side][1]));
  });
}
