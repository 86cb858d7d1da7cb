// The picture that is being put together, and the drawings that are kept from one picture to the next.
import { type Colour, nearestIndex } from './palette.js';
import { createRaster, offsetOf, type Pixel, type Raster, SIDE, type Sprite, stamp } from './raster.js';

const CACHE_BYTES = 14_000_000;

export const sheet = createRaster();
const cache = new Map<string, Raster | Sprite>();
let cachedBytes = 0;

export function fillSheet(colour: Colour): void {
  const index = nearestIndex(colour);
  for (let y = 0; y < SIDE; y++) sheet.fill(index, offsetOf(0, y), offsetOf(SIDE, y));
}

/** Stamps the sprite that `draw` makes of these arguments, drawing it only the first time. It is known by its name. */
export function put<Args extends (string | number)[]>(at: Pixel, draw: (...args: Args) => Sprite, ...args: Args): void {
  const sprite = cached(`${draw.name} ${args.join(' ')}`, () => draw(...args));
  stamp(sheet, sprite, at);
}

/** Ordinary play stays well within the budget, so starting afresh is all the eviction that is needed. */
export function cached<Drawing extends Raster | Sprite>(key: string, draw: () => Drawing): Drawing {
  const known = cache.get(key);
  if (known) return known as Drawing;
  if (cachedBytes > CACHE_BYTES) {
    cache.clear();
    cachedBytes = 0;
  }
  const drawing: Raster | Sprite = draw();
  cache.set(key, drawing);
  cachedBytes += ('pixels' in drawing ? drawing.pixels : drawing).byteLength;
  return drawing as Drawing;
}
