// Line patterns: what lies within four points of an empty point, along one line.

import type { RuleSetName } from '../../../../../engine/index.js';
import { shapeOf } from '../shapes.js';

/** From the point outwards, up to the edge: 0 is empty, 1 is Black and 2 is White. */
export type HalfLine = readonly number[];

const REACH = 4;
const EDGE = 3;

function halfLinesFrom(start: HalfLine): HalfLine[] {
  return start.length === REACH ? [start] : [start, ...[0, 1, 2].flatMap((next) => halfLinesFrom([...start, next]))];
}

export const ALL_HALF_LINES: readonly HalfLine[] = halfLinesFrom([]);

/** Numbers the pairs of whole numbers, in either order. */
export function pairOf(one: number, other: number): number {
  const larger = Math.max(one, other);
  return (larger * (larger + 1)) / 2 + Math.min(one, other);
}

function byteOf(half: HalfLine): number {
  return [0, 1, 2, 3].reduce((byte, index) => byte | ((half[index] ?? EDGE) << (2 * index)), 0);
}

const BYTES = ALL_HALF_LINES.map(byteOf);

/** By a key of assembly/network/lines.ts. */
export function buildPatternTable(): Uint16Array {
  const table = new Uint16Array(1 << 16);
  for (const [left, low] of BYTES.entries()) {
    for (const [right, high] of BYTES.entries()) table[low | (high << 8)] = pairOf(left, right);
  }
  return table;
}

/** A half line as one colour sees it. */
export interface HalfView {
  /** Its number among the half lines, with the colours changed over for White. */
  readonly index: number;
  /** The colour's stones up to the first point that it cannot use, numbered from 0 to 30. */
  readonly reach: number;
  /** A bit for each point, from the nearest: the colour's stones, and what stands in their way. */
  readonly own: number;
  readonly blocked: number;
}

export function viewOf(half: HalfLine, colour: number): HalfView {
  const seen = half.map((point) => (point === 0 || colour === 0 ? point : 3 - point));
  const bitsOf = (wanted: number): number =>
    seen.reduce((bits, point, at) => bits | (Number(point === wanted) << at), 0);
  const own = bitsOf(1);
  const blocked = bitsOf(2) | (half.length < REACH ? 31 & (-1 << half.length) : 0);
  const end = (blocked | (1 << REACH)) & -(blocked | (1 << REACH));
  return { index: BYTES.indexOf(byteOf(seen)), reach: end - 1 + (own & (end - 1)), own, blocked };
}

/** Five bits in the other order. */
const MIRRORED = Array.from({ length: 32 }, (_, bits) =>
  [0, 1, 2, 3, 4].reduce((sum, at) => sum | (((bits >> at) & 1) << (4 - at)), 0),
);

export function shapeBetween(left: HalfView, right: HalfView, ruleSet: RuleSetName, colour: 0 | 1): number {
  return shapeOf(ruleSet, colour, MIRRORED[left.own] | (right.own << 5), MIRRORED[left.blocked] | (right.blocked << 5));
}

/** By a key: the shape that a black stone would make, and in the high four bits a white one. */
export function buildShapesByKey(ruleSet: RuleSetName): Uint8Array {
  const table = new Uint8Array(1 << 16);
  for (const colour of [0, 1] as const) {
    const views = ALL_HALF_LINES.map((half) => viewOf(half, colour));
    for (const [left, low] of BYTES.entries()) {
      for (const [right, high] of BYTES.entries()) {
        table[low | (high << 8)] |= shapeBetween(views[left], views[right], ruleSet, colour) << (4 * colour);
      }
    }
  }
  return table;
}
