// Every mark has a shape of its own, so that none is told by colour alone.

import { fill, type Pen, paint, square, stroke, write } from '../../../diagram/picture/canvas.js';
import { drawMark, MARK_COLOURS } from '../../../diagram/picture/marks.js';
import { BLACK, type Colour, css, GREEN, GRID, LIGHT_WOOD, mix, WHITE } from '../../../diagram/picture/palette.js';
import type { Sprite } from '../../../diagram/picture/raster.js';
import type { Side } from '../../../engine/index.js';

/** In pixels: a cell's side, and the space between two boards. */
export const CELL = 70;
export const GAP = 16;
const BOARD = 3 * CELL;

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

export function tintedBoard(side: Side, frame: number = 0): Sprite {
  return paint(BOARD + GAP, BOARD + GAP, (pen) => {
    square(pen, BOARD + frame, 14);
    if (frame) fill(pen, css(GREEN));
    drawBoard(pen, mix(MARK_COLOURS[side], WHITE, 4 / 6), WHITE);
  });
}

export function winningBoard(side: Side): Sprite {
  return tintedBoard(side, GAP - 2);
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
    fill(pen, css(MARK_COLOURS[side]));
    write(pen, String(number), CELL * 0.62, WHITE);
  });
}

/** The move that awaits confirmation. */
export function aimedCell(): Sprite {
  return paint(CELL, CELL, (pen) => write(pen, '?', CELL * 0.9, BLACK));
}
