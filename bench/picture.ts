// What a board picture costs: CPU over all threads, time on the event loop, bytes and memory.
import { cpus } from 'node:os';
import { monitorEventLoopDelay, performance } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { drawBoard } from '../src/kinds/gomoku/picture/index.js';
import type { Scene } from '../src/kinds/gomoku/picture/scene.js';

const CASES: [size: number, stones: number, numbered: boolean][] = [
  [9, 20, false],
  [15, 40, false],
  [19, 80, false],
  [19, 80, true],
  [15, 120, true],
  [19, 361, false],
  [19, 361, true],
];
const PICTURES_A_CASE = 200;
const MEMORY_ROUNDS = 10;
const PICTURES_A_ROUND = 500;

let seed = 1;
function random(): number {
  seed = (seed * 48_271) % 2_147_483_647;
  return seed / 2_147_483_647;
}

/** Stones that cluster loosely around the centre, as in a game. */
function sceneOf(size: number, stones: number, numbered: boolean): Scene {
  const middle = size >> 1;
  const points = Array.from({ length: size * size }, (_, point) => ({
    point,
    distance: Math.hypot((point % size) - middle, Math.floor(point / size) - middle) + 6 * random(),
  }))
    .sort((a, b) => a.distance - b.distance)
    .map(({ point }) => point);
  const moves = points.slice(0, stones);
  if (numbered) return { size, moves, numbered, winningLine: [0, 1, 2, 3, 4].map((step) => middle * size + step) };
  const window = { top: middle - 2, left: middle - 2, rows: 5, columns: 5 };
  return { size, moves, window, bans: points.slice(stones, stones + 2) };
}

const round = (value: number): number => Number(value.toFixed(2));
const residentMb = (): number => process.memoryUsage.rss() / 1e6;

async function measure(scenes: Scene[]): Promise<Record<string, number>> {
  const [cpuBefore, loopBefore, start] = [process.cpuUsage(), performance.eventLoopUtilization(), performance.now()];
  let largest = 0;
  for (const scene of scenes) largest = Math.max(largest, (await drawBoard(scene)).length);
  const { user, system } = process.cpuUsage(cpuBefore);
  return {
    'CPU ms': round((user + system) / 1000 / scenes.length),
    'event loop ms': round(performance.eventLoopUtilization(loopBefore).active / scenes.length),
    'wait ms': round((performance.now() - start) / scenes.length),
    'largest kB': round(largest / 1000),
  };
}

// The scenes are made first, so that their cost is in none of the figures.
const cases = CASES.map(([size, stones, numbered]) => ({
  name: `${size}x${size}, ${stones} stones${numbered ? ', numbered' : ''}`,
  scenes: Array.from({ length: PICTURES_A_CASE }, () => sceneOf(size, stones, numbered)),
}));
const everySize = Array.from({ length: PICTURES_A_ROUND }, (_, index) =>
  sceneOf(9 + (index % 11), Math.floor(200 * random()), index % 5 === 0),
);

console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}`);
const delay = monitorEventLoopDelay({ resolution: 1 });
delay.enable();
await sleep(500);
const quietGap = round(delay.max / 1e6);
delay.reset();
const idleMb = residentMb();
const first = await measure([sceneOf(15, 30, false)]);
delay.disable();
console.log(`First picture: ${first['wait ms']} ms`);
console.log(`Longest gap between 1 ms timers: ${round(delay.max / 1e6)} ms during it, ${quietGap} ms at rest`);
console.log(`Memory added by it: ${round(residentMb() - idleMb)} MB`);

const table: Record<string, Record<string, number>> = {};
for (const { name, scenes } of cases) table[name] = await measure(scenes);
console.log(`Means of ${PICTURES_A_CASE} different pictures:`);
console.table(table);

const added: number[] = [];
for (let count = 0; count < MEMORY_ROUNDS; count++) {
  for (const scene of everySize) await drawBoard(scene);
  added.push(Math.round(residentMb() - idleMb));
}
console.log(`Memory added after each ${PICTURES_A_ROUND} more pictures, of every size: ${added.join(', ')} MB`);
