import { createRequire } from 'node:module';
import { createCanvas, GlobalFonts, type SKRSContext2D } from '@napi-rs/canvas';
import { type Colour, css } from './palette.js';
import { SIDE, type Sprite, toSprite } from './raster.js';

export type Pen = SKRSContext2D;

export const FONT_FAMILY = 'Board';
const FONT_FILE = '@fontsource/barlow-semi-condensed/files/barlow-semi-condensed-latin-600-normal.woff2';
/** The height of the font's digits, as a share of its size. */
const DIGIT_HEIGHT = 0.7;

if (!GlobalFonts.registerFromPath(createRequire(import.meta.url).resolve(FONT_FILE), FONT_FAMILY)) {
  throw new Error(`The font ${FONT_FILE} could not be loaded`);
}

// One canvas serves every sprite, because a discarded one holds its memory until it is collected.
const pen = createCanvas(SIDE, SIDE).getContext('2d');

/** Runs `draw` on a clear canvas whose origin is its centre. */
export function paint(leastWidth: number, leastHeight: number, draw: (pen: Pen) => void): Sprite {
  const width = 2 * Math.ceil(leastWidth / 2);
  const height = 2 * Math.ceil(leastHeight / 2);
  pen.reset();
  pen.translate(width / 2, height / 2);
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  draw(pen);
  return toSprite(width, height, pen.getImageData(0, 0, width, height).data);
}

/** Writes text centred on the origin. */
export function write(pen: Pen, text: string, fontSize: number, colour: Colour): void {
  pen.fillStyle = css(colour);
  pen.font = `${fontSize}px ${FONT_FAMILY}`;
  pen.textAlign = 'center';
  pen.fillText(text, 0, Math.round((fontSize * DIGIT_HEIGHT) / 2));
}

export function circle(pen: Pen, radius: number, x = 0, y = 0): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
}

export function square(pen: Pen, side: number, radius: number): void {
  pen.beginPath();
  pen.roundRect(-side / 2, -side / 2, side, side, radius);
}

export function fill(pen: Pen, style: Pen['fillStyle']): void {
  pen.fillStyle = style;
  pen.fill();
}

export function stroke(pen: Pen, style: string, width: number): void {
  pen.strokeStyle = style;
  pen.lineWidth = width;
  pen.stroke();
}
