// A run of scenes as a GIF, on the picture thread. Each frame holds only the rectangle that has changed.
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { GifDisposal, GifEncoder } from '@napi-rs/canvas';
import { PALETTE } from './palette.js';
import { createRaster, offsetOf, type Raster, SIDE } from './raster.js';
import { sheet } from './sheet.js';

export interface Animation {
  /** The URL of a module whose `draw` puts a scene on the sheet. */
  readonly renderer: string;
  readonly scenes: readonly unknown[];
}

interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** A long game is played faster, so that it takes about this long, within these limits for a move. */
const TIMING_MS = { whole: 30_000, quickest: 300, slowest: 800, still: 1000, end: 3000 };
const RGBA = new Uint32Array(Uint8Array.from(PALETTE.flatMap((colour) => [...colour, 255])).buffer);

export default function animate({ renderer, scenes }: Animation): Uint8Array {
  // The pool loads this module with `require`. Run from source, only a renderer that is loaded alike shares its sheet.
  const { draw }: { draw(scene: unknown): void } = createRequire(import.meta.url)(fileURLToPath(renderer));
  const moveMs = Math.min(Math.max(TIMING_MS.whole / scenes.length, TIMING_MS.quickest), TIMING_MS.slowest);
  // The end comes first too, since the first frame is all that shows where GIFs do not play by themselves.
  const frames = [scenes.at(-1), ...scenes];
  const [encoder, shown] = [new GifEncoder(SIDE, SIDE), createRaster()];
  for (const [index, scene] of frames.entries()) {
    draw(scene);
    const { left, top, width, height } =
      index === 0 ? { left: 0, top: 0, width: SIDE, height: SIDE } : changedBox(shown);
    const pixels = new Uint32Array(width * height);
    for (let y = 0, to = 0; y < height; y++) {
      for (let x = 0, from = offsetOf(left, top + y); x < width; x++, from++, to++) {
        // A pixel that stays is left transparent, which compresses far better than the wood's grain.
        if (index === 0 || sheet[from] !== shown[from]) pixels[to] = RGBA[sheet[from]];
      }
    }
    const delay = index === 0 ? TIMING_MS.still : index === scenes.length ? TIMING_MS.end : Math.round(moveMs);
    encoder.addFrame(new Uint8Array(pixels.buffer), width, height, { left, top, delay, disposal: GifDisposal.Keep });
    shown.set(sheet);
  }
  return Uint8Array.from(encoder.finish());
}

/** Where the sheet differs from what is shown. It is one pixel if nothing does, as after a pass. */
function changedBox(shown: Raster): Box {
  let [left, right, top, bottom] = [SIDE, -1, SIDE, -1];
  for (let y = 0; y < SIDE; y++) {
    for (let x = 0, at = offsetOf(0, y); x < SIDE; x++, at++) {
      if (sheet[at] === shown[at]) continue;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = y;
    }
  }
  return right < 0
    ? { left: 0, top: 0, width: 1, height: 1 }
    : { left, top, width: right - left + 1, height: bottom - top + 1 };
}
