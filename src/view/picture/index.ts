import type { Scene } from './scene.js';

export type { Area, Scene } from './scene.js';

/** The scene as a PNG. */
export async function drawBoard(scene: Scene): Promise<Buffer> {
  const { createCanvas } = await import('@napi-rs/canvas');
  return createCanvas(scene.size, scene.size).encode('png');
}
