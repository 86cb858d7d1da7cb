import { crc32, deflateSync } from 'node:zlib';
import { type Pixel, SIDE } from './layout.js';
import { nearestIndex, PALETTE } from './palette.js';

/** A picture as PNG stores it: each row is a zero byte, for "no filter", then one palette index a pixel. */
export type Raster = Uint8Array;

/** A drawing with transparency. Its width and height are even, so its centre lies between pixels. */
export interface Sprite {
  readonly width: number;
  readonly height: number;
  readonly rgba: Uint8ClampedArray;
}

const CHANNELS = Uint8Array.from(PALETTE.flat());

export function createRaster(): Raster {
  return new Uint8Array((SIDE + 1) * SIDE);
}

export function offsetOf(x: number, y: number): number {
  return y * (SIDE + 1) + 1 + x;
}

/** Blends a sprite into the picture, centred on a pixel and cut off at the edges. */
export function stamp(raster: Raster, { width, height, rgba }: Sprite, [centreX, centreY]: Pixel): void {
  const left = Math.round(centreX - width / 2);
  const top = Math.round(centreY - height / 2);
  const startX = Math.max(left, 0);
  const endX = Math.min(left + width, SIDE);
  for (let y = Math.max(top, 0); y < Math.min(top + height, SIDE); y++) {
    let from = 4 * ((y - top) * width + startX - left);
    for (let to = offsetOf(startX, y), end = offsetOf(endX, y); to < end; to++, from += 4) {
      // Stretched to 0..256, so that an opaque pixel hides all that is under it.
      const alpha = rgba[from + 3] + (rgba[from + 3] >> 7);
      if (alpha === 0) continue;
      const under = 3 * raster[to];
      const rest = 256 - alpha;
      raster[to] = nearestIndex(
        (rgba[from] * alpha + CHANNELS[under] * rest) >> 8,
        (rgba[from + 1] * alpha + CHANNELS[under + 1] * rest) >> 8,
        (rgba[from + 2] * alpha + CHANNELS[under + 2] * rest) >> 8,
      );
    }
  }
}

const PNG_SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
const BITS_A_PIXEL = 8;
const INDEXED_COLOUR = 3;

export function toPng(raster: Raster): Buffer {
  const header = Buffer.alloc(13);
  header.writeUInt32BE(SIDE, 0);
  header.writeUInt32BE(SIDE, 4);
  header.set([BITS_A_PIXEL, INDEXED_COLOUR], 8);
  return Buffer.concat([
    PNG_SIGNATURE,
    chunk('IHDR', header),
    chunk('PLTE', CHANNELS),
    chunk('IDAT', deflateSync(raster, { level: 6 })),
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
