// Tables for a 3×3 board. A mask has a bit for each cell, and a pattern has a base-3 digit: 0 empty, 1 X and 2 O.
import { THREES } from '../../../engine/index.js';
import { NINE } from '../rules.js';

export const ALL = 0x1ff;
export const PATTERNS = 3 ** 9;
export const DIGIT = Int32Array.from(NINE, (cell) => 3 ** cell);
export const LINES: readonly number[] = THREES.map((cells) => cells.reduce((mask, cell) => mask | (1 << cell), 0));

export const countOf = (mask: number): number => (mask ? 1 + countOf(mask & (mask - 1)) : 0);
export const lowestIn = (mask: number): number => 31 - Math.clz32(mask & -mask);

/** By mask: 1 if it holds a line. */
export const HAS_LINE = Uint8Array.from({ length: ALL + 1 }, (_, mask) =>
  Number(LINES.some((line) => (mask & line) === line)),
);

/** By mask: the cells that would give it a line. */
export const COMPLETING = Uint16Array.from({ length: ALL + 1 }, (_, mask) =>
  NINE.reduce((cells, cell) => cells | (HAS_LINE[mask | (1 << cell)] << cell), 0),
);

/** By `2 * pattern + side`, where X is side 0: that side's marks. */
export const MARKS = new Uint16Array(2 * PATTERNS);
/** By pattern: the cells that may be played. None once the board is won. */
export const FREE = new Uint16Array(PATTERNS);
/** By `2 * pattern + side`: the cells with which that side takes the board. */
export const TAKING = new Uint16Array(2 * PATTERNS);

for (let pattern = 0; pattern < PATTERNS; pattern++) {
  const [rest, digit] = [Math.floor(pattern / 3), pattern % 3];
  const x = (MARKS[2 * rest] << 1) | Number(digit === 1);
  const o = (MARKS[2 * rest + 1] << 1) | Number(digit === 2);
  const free = HAS_LINE[x] || HAS_LINE[o] ? 0 : ALL & ~(x | o);
  MARKS.set([x, o], 2 * pattern);
  FREE[pattern] = free;
  TAKING.set([COMPLETING[x] & free, COMPLETING[o] & free], 2 * pattern);
}
