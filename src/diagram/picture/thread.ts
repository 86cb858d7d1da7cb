// The one thread on which every kind's pictures are drawn. The other files in this folder are loaded only there.
import { extname } from 'node:path';
import { ComponentType } from 'discord.js';
import type { Message, Part } from '../../discord/components.js';
import { Threads } from '../../threads.js';
import type { Animation } from './animation.js';

const ALT_TEXT_LIMIT = 1024;
const ANIMATOR = new URL('./animation', import.meta.url);
const EXTENSION = extname(import.meta.url);

const thread = new Threads<unknown, Uint8Array>({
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

/**
 * The scene as a PNG, drawn by the default export of `renderer`, whose URL has no file extension. The thread starts when
 * it is first needed and never keeps the process alive.
 */
export async function drawPicture(renderer: URL, scene: unknown): Promise<Buffer> {
  const png = await thread.run(new URL(renderer.href + EXTENSION), scene);
  return Buffer.from(png.buffer, png.byteOffset, png.byteLength);
}

/** The scenes as a GIF, each drawn by the `draw` of `renderer`. */
export function drawAnimation(renderer: URL, scenes: readonly unknown[]): Promise<Buffer> {
  return drawPicture(ANIMATOR, { renderer: renderer.href + EXTENSION, scenes } satisfies Animation);
}

/** What matters most must come first in `altText`, because a long one is cut short. */
export function pictureMessage(data: Buffer, altText: string, format: 'png' | 'gif' = 'png'): Message {
  const name = `board.${format}`;
  const description =
    altText.length > ALT_TEXT_LIMIT ? `${altText.slice(0, altText.lastIndexOf(' ', ALT_TEXT_LIMIT - 1))}…` : altText;
  const files = [{ name, type: `image/${format}`, data }];
  return { components: [gallery(files, description)], files };
}

/** Shows pictures that are among the message's files. */
export function gallery(pictures: readonly { name: string }[], description: string): Part {
  const items = pictures.map(({ name }) => ({ media: { url: `attachment://${name}` }, description }));
  return { type: ComponentType.MediaGallery, items };
}
