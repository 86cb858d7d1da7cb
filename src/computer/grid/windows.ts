import { DIRECTIONS, type Point, type Rules, stepFrom } from '../../engine/index.js';

/** A window is a stretch of the board just long enough to win on. */
export interface Windows {
  /** The points of each window. */
  readonly points: readonly (readonly Point[])[];
  /** The windows through each point. */
  readonly through: readonly (readonly number[])[];
}

const known = new Map<string, Windows>();

export function windowsOf({ size, line }: Rules): Windows {
  const key = `${size}/${line}`;
  const windows = known.get(key) ?? findWindows(size, line);
  known.set(key, windows);
  return windows;
}

function findWindows(size: number, line: number): Windows {
  const points: Point[][] = [];
  const through = Array.from({ length: size * size }, (): number[] => []);
  for (let start = 0; start < size * size; start++) {
    for (const direction of DIRECTIONS) {
      if (stepFrom(size, start, direction, line - 1) < 0) continue;
      const window = Array.from({ length: line }, (_, steps) => stepFrom(size, start, direction, steps));
      for (const point of window) through[point].push(points.length);
      points.push(window);
    }
  }
  return { points, through };
}
