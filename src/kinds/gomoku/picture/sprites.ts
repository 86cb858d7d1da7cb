import { circle, fill, paint, stroke, write } from '../../../diagram/picture/canvas.js';
import {
  BLACK,
  BLUE,
  type Colour,
  css,
  GREEN,
  INK,
  mix,
  RED,
  VIOLET,
  WHITE,
} from '../../../diagram/picture/palette.js';
import type { Sprite } from '../../../diagram/picture/raster.js';
import type { Side } from '../../../engine/index.js';

// Every mark has a shape of its own, so that none is told by colour alone. `cell` is the pixels between lines.

const STONE_RADIUS = 0.47;
const STONE_SHADES: Record<Side, readonly [highlight: string, body: string, rim: string]> = {
  x: ['#787878', '#282828', '#080808'],
  o: ['#ffffff', '#f4f4f4', '#c4c4c4'],
};

export function bar(width: number, height: number, colour: Colour): Sprite {
  return paint(width, height, (pen) => {
    pen.fillStyle = css(colour);
    pen.fillRect(-width / 2, -height / 2, width, height);
  });
}

export function starPoint(cell: number): Sprite {
  return paint(cell / 2, cell / 2, (pen) => {
    circle(pen, 3 + cell / 16);
    fill(pen, css(INK));
  });
}

export function coordinate(fontSize: number, label: string): Sprite {
  return paint(fontSize * 1.2, fontSize * 1.2, (pen) => write(pen, label, fontSize, INK));
}

export function shadedStone(cell: number, side: Side): Sprite {
  const radius = cell * STONE_RADIUS;
  const [highlight, body, rim] = STONE_SHADES[side];
  return paint(cell * 1.2, cell * 1.2, (pen) => {
    circle(pen, radius, cell * 0.035, cell * 0.055);
    fill(pen, css(INK, 0.4));
    const light = pen.createRadialGradient(
      -radius * 0.35,
      -radius * 0.4,
      0,
      -radius * 0.1,
      -radius * 0.1,
      radius * 1.15,
    );
    light.addColorStop(0, highlight);
    light.addColorStop(0.5, body);
    light.addColorStop(1, rim);
    circle(pen, radius);
    fill(pen, light);
    circle(pen, radius - 0.5);
    stroke(pen, css(BLACK, 0.3), 1);
  });
}

export function flatStone(cell: number, side: Side): Sprite {
  return paint(cell, cell, (pen) => {
    circle(pen, cell * STONE_RADIUS - 0.5);
    fill(pen, STONE_SHADES[side][1]);
    stroke(pen, side === 'x' ? STONE_SHADES.x[1] : '#808080', 1);
  });
}

/** A stone that was never played: a flat, square tile. */
export function variationTile(cell: number, side: Side): Sprite {
  return paint(cell, cell, (pen) => {
    pen.beginPath();
    pen.roundRect(-cell * 0.39, -cell * 0.39, cell * 0.78, cell * 0.78, cell * 0.14);
    fill(pen, css(side === 'x' ? mix(VIOLET, BLACK, 5 / 6) : WHITE));
    stroke(pen, css(VIOLET), cell * 0.09);
  });
}

/** A fifth move that is offered, with its point's name. */
export function offerTile(cell: number, name: string): Sprite {
  return paint(cell, cell, (pen) => {
    pen.beginPath();
    pen.roundRect(-cell * 0.44, -cell * 0.44, cell * 0.88, cell * 0.88, cell * 0.14);
    fill(pen, css(mix(GREEN, BLACK, 4 / 6)));
    stroke(pen, css(GREEN), cell * 0.07);
    write(pen, name, Math.round(cell * (name.length > 2 ? 0.48 : 0.58)), WHITE);
  });
}

/** Darkens a point where the next stone may not go. */
export function shade(cell: number): Sprite {
  return paint(cell, cell, (pen) => {
    pen.fillStyle = css(INK, 0.375);
    pen.fillRect(-cell / 2, -cell / 2, cell, cell);
  });
}

/** One digit of a number on a stone of this side. */
export function digit(fontSize: number, side: Side, character: string): Sprite {
  return paint(fontSize * 0.7, fontSize, (pen) => write(pen, character, fontSize, side === 'x' ? WHITE : BLACK));
}

export function lastMoveDot(cell: number): Sprite {
  return paint(cell, cell, (pen) => {
    circle(pen, cell * 0.2);
    stroke(pen, css(WHITE), cell * 0.08);
    fill(pen, css(RED));
  });
}

/** The last-move mark that leaves room for a number. */
export function lastMoveRing(cell: number): Sprite {
  return paint(cell * 1.1, cell * 1.1, (pen) => {
    circle(pen, cell * 0.46);
    stroke(pen, css(RED), cell * 0.11);
  });
}

export function banCross(cell: number): Sprite {
  const arm = cell * 0.25;
  return paint(cell, cell, (pen) => {
    pen.beginPath();
    for (const slope of [1, -1]) {
      pen.moveTo(-arm, -arm * slope);
      pen.lineTo(arm, arm * slope);
    }
    stroke(pen, css(WHITE), cell * 0.26);
    stroke(pen, css(RED), cell * 0.15);
  });
}

/** A band under two winning stones that lie this many columns and rows apart. */
export function winningBand(cell: number, columns: number, rows: number): Sprite {
  const width = cell * 1.28;
  return paint(Math.abs(columns) * cell + width, Math.abs(rows) * cell + width, (pen) => {
    pen.beginPath();
    pen.moveTo((-columns * cell) / 2, (-rows * cell) / 2);
    pen.lineTo((columns * cell) / 2, (rows * cell) / 2);
    stroke(pen, css(GREEN), width);
  });
}

/** Keeps a winning stone marked where its neighbours cover the band. */
export function winningRing(cell: number): Sprite {
  return paint(cell * 1.2, cell * 1.2, (pen) => {
    circle(pen, cell * 0.52);
    stroke(pen, css(GREEN), cell * 0.14);
  });
}

export function suggestionTarget(cell: number): Sprite {
  return paint(cell, cell, (pen) => {
    circle(pen, cell * 0.39);
    fill(pen, css(mix(GREEN, WHITE, 5 / 6)));
    stroke(pen, css(GREEN), cell * 0.15);
    circle(pen, cell * 0.15);
    fill(pen, css(GREEN));
  });
}

/** The suggestion's mark around a variation tile. */
export function suggestionHalo(cell: number): Sprite {
  return paint(cell * 1.5, cell * 1.5, (pen) => {
    circle(pen, cell * 0.66);
    stroke(pen, css(WHITE), cell * 0.1);
    fill(pen, css(GREEN));
  });
}

export function windowFrame(cell: number, columns: number, rows: number): Sprite {
  const [width, height] = [columns * cell, rows * cell];
  return paint(width + 8, height + 8, (pen) => {
    pen.beginPath();
    pen.roundRect(-width / 2, -height / 2, width, height, cell * 0.25);
    stroke(pen, css(WHITE, 0.8), 8);
    stroke(pen, css(BLUE), 6);
  });
}

/** Colours one whole line of the grid, which leads the eye from the cursor to its coordinates. */
export function cursorGuide(width: number, height: number): Sprite {
  return bar(width, height, BLUE);
}

/** Four corners, which leave a stone under the cursor in full view. */
export function cursorFrame(cell: number): Sprite {
  const [corner, tip] = [cell * 0.52, cell * 0.26];
  return paint(cell * 1.3, cell * 1.3, (pen) => {
    pen.beginPath();
    for (const across of [1, -1]) {
      for (const down of [1, -1]) {
        pen.moveTo(across * tip, down * corner);
        pen.lineTo(across * corner, down * corner);
        pen.lineTo(across * corner, down * tip);
      }
    }
    stroke(pen, css(WHITE), cell * 0.24);
    stroke(pen, css(BLUE), cell * 0.15);
  });
}
