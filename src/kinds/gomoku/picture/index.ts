import { drawPicture } from '../../../diagram/index.js';
import { LARGEST_SIZE, SMALLEST_SIZE } from './layout.js';
import type { Scene } from './scene.js';

export const RENDERER = new URL('./render', import.meta.url);

/** The scene as a PNG. */
export async function drawBoard(scene: Scene): Promise<Buffer> {
  if (!Number.isInteger(scene.size) || scene.size < SMALLEST_SIZE || scene.size > LARGEST_SIZE) {
    throw new RangeError(`A picture's size is ${SMALLEST_SIZE} to ${LARGEST_SIZE}, not ${scene.size}`);
  }
  return drawPicture(RENDERER, scene);
}

/** Starts the thread and draws the usual sprites, so that the first board is not late. A failure is left for that board. */
export async function warmUpPictures(): Promise<void> {
  const window = { top: 5, left: 5, rows: 5, columns: 5 };
  await drawBoard({ size: 15, moves: [112, 113], window }).catch(() => null);
}
