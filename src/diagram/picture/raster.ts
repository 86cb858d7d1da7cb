import { crc32, deflateSync } from 'node:zlib';
import { mix, nearestIndex, PALETTE } from './palette.js';

/** A picture's width and greatest height in pixels: over twice a narrow phone's, and the same for every board. */
export const SIDE = 720;

export type Pixel = readonly [x: number, y: number];

/** A picture as PNG stores it: each row is a zero byte, for "no filter", then one palette index a pixel. */
export type Raster = Uint8Array;

/** A drawing with transparency, row by row. Its width and height are even, so its centre lies between pixels. */
export interface Sprite {
  readonly width: number;
  readonly height: number;
  /** Each is a palette index plus 256 times an opacity from 0 to `OPAQUE`. */
  readonly pixels: Uint16Array;
}

const ROW_BYTES = SIDE + 1;
/** So few steps of opacity still smooth an edge, and compress far better than 255. */
const OPAQUE = 5;
const UNKNOWN = 255;
/** What each sprite pixel makes of each colour under it, worked out when they first meet. */
const blends = new Uint8Array((OPAQUE + 1) << 16).fill(UNKNOWN);

export function createRaster(): Raster {
  return new Uint8Array(ROW_BYTES * SIDE);
}

export function offsetOf(x: number, y: number): number {
  return y * ROW_BYTES + 1 + x;
}

export function toSprite(width: number, height: number, rgba: Uint8ClampedArray): Sprite {
  const pixels = new Uint16Array(width * height);
  for (let index = 0, at = 0; index < pixels.length; index++, at += 4) {
    const opacity = Math.round((rgba[at + 3] * OPAQUE) / 255);
    if (opacity > 0) pixels[index] = (opacity << 8) | nearestIndex([rgba[at], rgba[at + 1], rgba[at + 2]]);
  }
  return { width, height, pixels };
}

/** Blends a sprite into the picture, centred on a pixel and cut off at the edges. */
export function stamp(raster: Raster, { width, height, pixels }: Sprite, [centreX, centreY]: Pixel): void {
  // `| 0` keeps the loops below in integer arithmetic.
  const left = (centreX - width / 2) | 0;
  const top = (centreY - height / 2) | 0;
  const startX = Math.max(left, 0);
  const endX = Math.min(left + width, SIDE);
  const endY = Math.min(top + height, SIDE);
  for (let y = Math.max(top, 0); y < endY; y++) {
    let from = (y - top) * width + startX - left;
    for (let to = offsetOf(startX, y), end = offsetOf(endX, y); to < end; to++, from++) {
      const pixel = pixels[from];
      if (pixel === 0) continue;
      const pair = (pixel << 8) | raster[to];
      if (blends[pair] === UNKNOWN) blends[pair] = blend(pixel, raster[to]);
      raster[to] = blends[pair];
    }
  }
}

function blend(pixel: number, under: number): number {
  return nearestIndex(mix(PALETTE[under], PALETTE[pixel & 255], (pixel >> 8) / OPAQUE));
}

const PNG_SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
const BITS_A_PIXEL = 8;
const INDEXED_COLOUR = 3;

/** Of the raster's first `height` rows. */
export function toPng(raster: Raster, height: number = SIDE): Buffer {
  const header = Buffer.alloc(13);
  header.writeUInt32BE(SIDE, 0);
  header.writeUInt32BE(height, 4);
  header.set([BITS_A_PIXEL, INDEXED_COLOUR], 8);
  return Buffer.concat([
    PNG_SIGNATURE,
    chunk('IHDR', header),
    chunk('PLTE', Uint8Array.from(PALETTE.flat())),
    chunk('IDAT', deflateSync(raster.subarray(0, height * ROW_BYTES), { level: 5 })),
    chunk('IEND', new Uint8Array()),
  ]);
}

function chunk(type: string, data: Uint8Array): Buffer {
  const bytes = Buffer.alloc(12 + data.length);
  bytes.writeUInt32BE(data.length, 0);
  bytes.write(type, 4, 'latin1');
  bytes.set(data, 8);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}
