// Pointing at a point with arrows.
import { type Move, PASS, type Point } from './board.js';
import { centreOf, type Direction, stepFrom } from './lines.js';

export const ARROWS = ['left', 'up', 'down', 'right'] as const;
export type Arrow = (typeof ARROWS)[number];

const STEPS: Record<Arrow, Direction> = { left: [0, -1], up: [-1, 0], down: [1, 0], right: [0, 1] };

/** The last stone, or the centre of an empty board. */
export function focusOf(size: number, moves: readonly Move[]): Point {
  return moves.findLast((move) => move !== PASS) ?? centreOf(size);
}

/** Null at the edge. */
export function stepCursor(size: number, cursor: Point, arrow: Arrow): Point | null {
  const target = stepFrom(size, cursor, STEPS[arrow], 1);
  return target < 0 ? null : target;
}
