// A run of scenes as a GIF, on the picture thread. A frame holds only a part that has changed.
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { GifDisposal, GifEncoder } from '@napi-rs/canvas';
import { PALETTE } from './palette.js';
import { createRaster, offsetOf, type Raster, SIDE } from './raster.js';
import { sheet } from './sheet.js';

export interface Animation {
  /** The URL of a module whose `draw` puts a scene on the sheet, and whose `HEIGHT` says if it uses only the top of that. */
  readonly renderer: string;
  readonly scenes: readonly unknown[];
}

interface Renderer {
  draw(scene: unknown): void;
  readonly HEIGHT?: number;
}

interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

/**
 * A long game is played faster, so that it takes about this long, within these limits for a move. Viewers slow down any frame
 * that is shorter than `instant`.
 */
const TIMING_MS = { whole: 30_000, quickest: 300, slowest: 800, still: 1000, end: 3000, instant: 20 };
const NO_COLOUR = PALETTE.length;
const RGBA = new Uint32Array(Uint8Array.from(PALETTE.flatMap((colour) => [...colour, 255])).buffer);

export default function animate({ renderer, scenes }: Animation): Uint8Array {
  // The pool loads this module with `require`. Run from source, only a renderer that is loaded alike shares its sheet.
  const { draw, HEIGHT = SIDE }: Renderer = createRequire(import.meta.url)(fileURLToPath(renderer));
  const moveMs = Math.min(Math.max(TIMING_MS.whole / scenes.length, TIMING_MS.quickest), TIMING_MS.slowest);
  // The end comes first too, since the first frame is all that shows where GIFs do not play by themselves.
  const frames = [scenes.at(-1), ...scenes];
  const [encoder, shown] = [new GifEncoder(SIDE, HEIGHT), createRaster().fill(NO_COLOUR)];
  for (const [index, scene] of frames.entries()) {
    draw(scene);
    const heldMs = index === 0 ? TIMING_MS.still : index === scenes.length ? TIMING_MS.end : Math.round(moveMs);
    const boxes = changedBoxes(shown, sheet, HEIGHT);
    for (const box of boxes) {
      const { left, top, width, height } = box;
      const delay = box === boxes.at(-1) ? heldMs : TIMING_MS.instant;
      encoder.addFrame(changedPixels(shown, sheet, box), width, height, {
        left,
        top,
        delay,
        disposal: GifDisposal.Keep,
      });
    }
    shown.set(sheet);
  }
  return Uint8Array.from(encoder.finish());
}

/**
 * One for each run of rows that differ, or one pixel if none does, as after a pass. The encoder keeps every frame in memory
 * until the end, so a single box around changes that lie far apart would cost many times as much.
 */
function changedBoxes(before: Raster, after: Raster, height: number): Box[] {
  const boxes: Box[] = [];
  for (let y = 0; y < height; y++) {
    const [old, row] = [before, after].map((raster) => raster.subarray(offsetOf(0, y), offsetOf(SIDE, y)));
    if (Buffer.compare(old, row) === 0) continue;
    const differs = (colour: number, x: number): boolean => colour !== old[x];
    let [left, end, top] = [row.findIndex(differs), row.findLastIndex(differs) + 1, y];
    const above = boxes.at(-1);
    if (above && above.top + above.height === y) {
      boxes.pop();
      [left, end, top] = [Math.min(left, above.left), Math.max(end, above.left + above.width), above.top];
    }
    boxes.push({ left, top, width: end - left, height: y + 1 - top });
  }
  return boxes.length > 0 ? boxes : [{ left: 0, top: 0, width: 1, height: 1 }];
}

/** As RGBA. A pixel that stays is left transparent, which compresses far better than the wood's grain. */
function changedPixels(before: Raster, after: Raster, { left, top, width, height }: Box): Uint8Array {
  const pixels = new Uint32Array(width * height);
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0, from = offsetOf(left, top + y); x < width; x++, from++, to++) {
      if (after[from] !== before[from]) pixels[to] = RGBA[after[from]];
    }
  }
  return new Uint8Array(pixels.buffer);
}
