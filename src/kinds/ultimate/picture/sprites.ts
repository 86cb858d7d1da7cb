// Every mark has a shape of its own, so that none is told by colour alone.

import { circle, fill, type Pen, paint, stroke, write } from '../../../diagram/picture/canvas.js';
import {
  BLACK,
  BLUE,
  type Colour,
  css,
  GREEN,
  GRID,
  LIGHT_WOOD,
  mix,
  RED,
  WHITE,
} from '../../../diagram/picture/palette.js';
import type { Sprite } from '../../../diagram/picture/raster.js';
import { LETTERS } from '../../../diagram/pieces.js';
import type { Side } from '../../../engine/index.js';

/** In pixels: a cell's side, and the space between two boards. */
export const CELL = 70;
export const GAP = 16;
const BOARD = 3 * CELL;
/** As on the buttons. */
const COLOURS: Record<Side, Colour> = { x: BLUE, o: RED };

function square(pen: Pen, side: number, radius: number): void {
  pen.beginPath();
  pen.roundRect(-side / 2, -side / 2, side, side, radius);
}

function drawBoard(pen: Pen, paper: Colour, ink: Colour): void {
  square(pen, BOARD, 8);
  fill(pen, css(paper));
  pen.beginPath();
  for (const across of [-CELL / 2, CELL / 2]) {
    pen.rect(across - 1, -BOARD / 2, 2, BOARD);
    pen.rect(-BOARD / 2, across - 1, BOARD, 2);
  }
  fill(pen, css(ink));
}

/** X and O are drawn as strokes, and a server's own mark in the font. */
function drawMark(pen: Pen, side: Side, mark: string, size: number): void {
  if (mark !== LETTERS.x && mark !== LETTERS.o) {
    write(pen, mark, Math.round(size * 0.9), COLOURS[side]);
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
  stroke(pen, css(COLOURS[side]), size * 0.125);
}

export function edgeNumber(number: number): Sprite {
  return paint(40, 40, (pen) => write(pen, String(number), 34, WHITE));
}

export function smallBoard(): Sprite {
  return paint(BOARD, BOARD, (pen) => drawBoard(pen, WHITE, mix(WHITE, BLACK, 0.35)));
}

export function playableBoard(): Sprite {
  return paint(BOARD + GAP, BOARD + GAP, (pen) => {
    square(pen, BOARD + GAP - 2, 14);
    fill(pen, css(GREEN));
    drawBoard(pen, LIGHT_WOOD, GRID);
  });
}

export function cellMark(side: Side, mark: string): Sprite {
  return paint(CELL, CELL, (pen) => drawMark(pen, side, mark, CELL));
}

/** Covers the board, and leaves its marks faintly in view. */
export function wonBoard(side: Side, mark: string): Sprite {
  return paint(BOARD, BOARD, (pen) => {
    square(pen, BOARD, 8);
    fill(pen, css(WHITE, 0.8));
    drawMark(pen, side, mark, BOARD * 1.1);
  });
}

/** Through three boards, the outer two of which lie this many pixels apart. */
export function lineOfBoards(across: number, down: number): Sprite {
  const stretch = 0.6;
  return paint(2 * stretch * Math.abs(across) + CELL, 2 * stretch * Math.abs(down) + CELL, (pen) => {
    pen.beginPath();
    pen.moveTo(-stretch * across, -stretch * down);
    pen.lineTo(stretch * across, stretch * down);
    stroke(pen, css(WHITE), 26);
    stroke(pen, css(GREEN), 18);
  });
}

/** It draws the mark again, which a won board would cover. */
export function framedMark(side: Side, mark: string): Sprite {
  return paint(CELL, CELL, (pen) => {
    square(pen, CELL - 6, 8);
    fill(pen, css(WHITE));
    stroke(pen, css(BLACK), 6);
    drawMark(pen, side, mark, CELL);
  });
}

export function suggestedCell(): Sprite {
  return paint(CELL, CELL, (pen) => {
    square(pen, CELL - 2, 8);
    fill(pen, css(GREEN));
    write(pen, '!', CELL * 0.8, WHITE);
  });
}

export function moveToCome(side: Side, number: number): Sprite {
  return paint(CELL, CELL, (pen) => {
    square(pen, CELL * 0.72, 10);
    fill(pen, css(COLOURS[side]));
    write(pen, String(number), CELL * 0.62, WHITE);
  });
}

/** The move that awaits confirmation. */
export function aimedCell(): Sprite {
  return paint(CELL, CELL, (pen) => write(pen, '?', CELL * 0.9, BLACK));
}
