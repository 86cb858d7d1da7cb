import { extname } from 'node:path';
import type { Piscina } from 'piscina';
import { LARGEST_SIZE, SMALLEST_SIZE } from './layout.js';
import type { Scene } from './scene.js';

export type { Area, Overlay, Scene } from './scene.js';

let painter: Promise<Piscina<Scene, Uint8Array>> | undefined;

/** The scene as a PNG. It is drawn on a thread that starts when it is first needed and never keeps the process alive. */
export async function drawBoard(scene: Scene): Promise<Buffer> {
  if (!Number.isInteger(scene.size) || scene.size < SMALLEST_SIZE || scene.size > LARGEST_SIZE) {
    throw new RangeError(`A picture's size is ${SMALLEST_SIZE} to ${LARGEST_SIZE}, not ${scene.size}`);
  }
  painter ??= startPainter();
  const png = await (await painter).run(scene);
  return Buffer.from(png.buffer, png.byteOffset, png.byteLength);
}

/** Starts the thread and draws the usual sprites, so that the first board is not late. A failure is left for that board. */
export async function warmUpPictures(): Promise<void> {
  const window = { top: 5, left: 5, rows: 5, columns: 5 };
  await drawBoard({ size: 15, moves: [112, 113], window }).catch(() => null);
}

async function startPainter(): Promise<Piscina<Scene, Uint8Array>> {
  const { Piscina } = await import('piscina');
  const extension = extname(import.meta.url);
  const pool = new Piscina<Scene, Uint8Array>({
    filename: new URL(`./render${extension}`, import.meta.url).href,
    execArgv: extension === '.ts' ? ['--import', import.meta.resolve('tsx')] : [],
    env: { ...process.env, DISABLE_SYSTEM_FONTS_LOAD: '1' },
    // With no standing thread, a failure to load rejects the picture that asked for it instead of crashing the bot.
    minThreads: 0,
    maxThreads: 1,
    // Otherwise each new picture sends the one that has waited longest to the back of the queue.
    stricterFIFO: true,
    idleTimeout: Number.POSITIVE_INFINITY,
    // Canvas buffers are freed from the thread's event loop, which waiting on atomics would block.
    atomics: 'disabled',
    // A small young generation frees each picture's buffers soon.
    resourceLimits: { maxYoungGenerationSizeMb: 1 },
  });
  // Unheard, the death of an idle thread would end the process. The next picture starts a new one.
  return pool.on('error', () => {});
}
