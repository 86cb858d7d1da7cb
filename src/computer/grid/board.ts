import type { Point } from '../../engine/index.js';
import type { SearchPosition } from '../search/contract.js';
import { hashKeys } from '../search/random.js';
import { type Windows, windowsOf } from './windows.js';

/** A point fits in this many bits, which is enough for 22×22. */
export const POINT_BITS = 9;
const KEYS = hashKeys(4 << POINT_BITS, 1);

/** A square board for any length of line, which counts each side's stones in every window. Sides are 0 (X) and 1 (O). */
export class GridBoard {
  readonly taken: Uint8Array;
  /** By side: windows that lack one stone. */
  readonly threats = new Int32Array(2);
  /** By side: the sum of 2^stones over the windows that the opponent has not spoilt. */
  readonly potential = new Int32Array(2);
  /** By side: like `potential`, but favouring fuller windows more. */
  readonly promise = new Int32Array(2);
  readonly line: number;
  hash = 0;
  lock = 0;
  empty: number;
  private readonly windows: Windows;
  private readonly stones: Uint8Array;
  /** By the number of stones in a window. */
  readonly worth: Int32Array;

  constructor({ rules, cells }: SearchPosition) {
    this.line = rules.line;
    this.windows = windowsOf(rules);
    this.empty = cells.length;
    this.taken = new Uint8Array(cells.length);
    this.stones = new Uint8Array(this.windows.points.length * 2);
    this.worth = Int32Array.from({ length: rules.line + 1 }, (_, stones) => 1 + 3 ** (stones - rules.line + 5));
    for (let window = 0; window < this.windows.points.length; window++) this.tally(window, 1);
    cells.forEach((cell, point) => {
      if (cell) this.change(point, cell === 'x' ? 0 : 1, 1);
    });
  }

  /** Adds a stone (1) or takes it back (-1). */
  change(point: Point, side: number, by: 1 | -1): void {
    const through = this.windows.through[point];
    for (let index = 0; index < through.length; index++) {
      this.tally(through[index], -1);
      this.stones[through[index] * 2 + side] += by;
      this.tally(through[index], 1);
    }
    this.taken[point] += by;
    this.empty -= by;
    this.hash ^= KEYS[point * 4 + side];
    this.lock ^= KEYS[point * 4 + 2 + side];
  }

  /** A point on which the side completes a line, or -1. */
  winningPoint(side: number): Point {
    const { points } = this.windows;
    for (let window = 0; window < points.length; window++) {
      if (this.stones[window * 2 + side] !== this.line - 1 || this.stones[window * 2 + 1 - side] > 0) continue;
      for (let index = 0; index < this.line; index++) {
        if (!this.taken[points[window][index]]) return points[window][index];
      }
    }
    return -1;
  }

  /** How much a stone here builds and spoils. With any caution, it is 0 only where neither side can ever make a line. */
  appeal(point: Point, side: number, caution = 2): number {
    const through = this.windows.through[point];
    let sum = 0;
    for (let index = 0; index < through.length; index++) {
      const own = this.stones[through[index] * 2 + side];
      const theirs = this.stones[through[index] * 2 + 1 - side];
      if (theirs === 0) sum += 3 * this.worth[own];
      if (own === 0) sum += caution * this.worth[theirs];
    }
    return sum;
  }

  private tally(window: number, sign: number): void {
    for (let side = 0; side < 2; side++) {
      if (this.stones[window * 2 + 1 - side] > 0) continue;
      const stones = this.stones[window * 2 + side];
      this.potential[side] += sign << stones;
      this.promise[side] += sign * this.worth[stones];
      if (stones === this.line - 1) this.threats[side] += sign;
    }
  }
}
