import { extname } from 'node:path';
import { Threads } from '../../../threads.js';
import { LARGEST_SIZE, SMALLEST_SIZE } from './layout.js';
import type { Scene } from './scene.js';

const EXTENSION = extname(import.meta.url);
const painter = new Threads<Scene, Uint8Array>(new URL(`./render${EXTENSION}`, import.meta.url), {
  execArgv: EXTENSION === '.ts' ? ['--import', import.meta.resolve('tsx')] : [],
  env: { ...process.env, DISABLE_SYSTEM_FONTS_LOAD: '1' },
  maxThreads: 1,
  // Otherwise each new picture sends the one that has waited longest to the back of the queue.
  stricterFIFO: true,
  idleTimeout: Number.POSITIVE_INFINITY,
  // Canvas buffers are freed from the thread's event loop, which waiting on atomics would block.
  atomics: 'disabled',
  // A small young generation frees each picture's buffers soon.
  resourceLimits: { maxYoungGenerationSizeMb: 1 },
});

/** The scene as a PNG. It is drawn on a thread that starts when it is first needed and never keeps the process alive. */
export async function drawBoard(scene: Scene): Promise<Buffer> {
  if (!Number.isInteger(scene.size) || scene.size < SMALLEST_SIZE || scene.size > LARGEST_SIZE) {
    throw new RangeError(`A picture's size is ${SMALLEST_SIZE} to ${LARGEST_SIZE}, not ${scene.size}`);
  }
  const png = await painter.run(scene);
  return Buffer.from(png.buffer, png.byteOffset, png.byteLength);
}

/** Starts the thread and draws the usual sprites, so that the first board is not late. A failure is left for that board. */
export async function warmUpPictures(): Promise<void> {
  const window = { top: 5, left: 5, rows: 5, columns: 5 };
  await drawBoard({ size: 15, moves: [112, 113], window }).catch(() => null);
}
