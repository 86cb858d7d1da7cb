// Links: pairs of forcing points on one line. A stone on one makes a threat, and also helps the other towards a fork.
// The channels cannot see this, since each of them belongs to a single point.
import { CELLS } from '../../src/kinds/gomoku/computer/five/codes';
import { LINK_SHAPES, LINKS } from '../../src/kinds/gomoku/computer/five/network/layout';
import { CACHE_LINE, inputFrom, linkInputs, plusProduct, ROW_BYTES } from './head';
import { keys, MAX_STONES } from './lines';

export const LINK_BYTES = LINKS * 4;
/** Pairs are fewer than points, so they are scaled up to be an input. */
export const PAIR_SCALE: f32 = 4;
const LINES = 4 * 64;

/** The host fills this. By key: the shape that a black stone would make, and in the high four bits a white one. */
export const shapesByKey = changetype<StaticArray<u8>>(memory.data(1 << 16));

/** By cell and direction: the number of its line. */
const lineOf = changetype<StaticArray<u8>>(memory.data(CELLS * 4));
for (let cell = 0; cell < CELLS; cell++) {
  const x = cell & 31;
  const y = cell >> 5;
  lineOf[cell * 4] = u8(y);
  lineOf[cell * 4 + 1] = u8(64 + x + y);
  lineOf[cell * 4 + 2] = u8(128 + x);
  lineOf[cell * 4 + 3] = u8(192 + x - y + 31);
}

/** By line: the pull of its points together. `clearLinks` sets it back to 0. */
const lineSums = memory.data(LINES * LINK_BYTES, CACHE_LINE);
/** A colour's empty points that make an open three or a four, for `addLinks`. */
export const forcing = changetype<StaticArray<i32>>(memory.data((MAX_STONES + 1) * 4));

export function shapeAlong(cell: i32, direction: i32, colour: i32): i32 {
  return (i32(shapesByKey[keys[cell * 4 + direction]]) >> (4 * colour)) & 15;
}

/** A shape's row has, for the mover and then the opponent, what it adds on all four lines and what on its own alone. */
export function shapeRows(head: usize, isOpponent: bool): usize {
  return head + LINK_SHAPES * ROW_BYTES + usize(isOpponent) * 2 * LINK_BYTES;
}

export function sumOfLine(cell: i32, direction: i32): usize {
  return lineSums + usize(lineOf[cell * 4 + direction]) * LINK_BYTES;
}

export function fromAllLines(a: usize, b: usize, c: usize, d: usize): v128 {
  const sum = f32x4.add(f32x4.add(v128.load(a), v128.load(b)), f32x4.add(v128.load(c), v128.load(d)));
  return f32x4.sub(sum, f32x4.splat(1));
}

/** How strongly a point pulls along one line, from 0 to 1. */
export function pullOf(fromAll: v128, row: usize): v128 {
  return f32x4.pmin(f32x4.pmax(f32x4.add(fromAll, v128.load(row, LINK_BYTES)), f32x4.splat(0)), f32x4.splat(1));
}

function join(pairs: v128, pull: v128, line: usize): v128 {
  const others = v128.load(line);
  v128.store(line, f32x4.add(others, pull));
  return plusProduct(pairs, pull, others);
}

/** Sums the products of pulls over all pairs of the first `count` of `forcing`, into that player's half of `linkInputs`. */
export function addLinks(head: usize, colour: i32, isOpponent: bool, count: i32): void {
  const rows = shapeRows(head, isOpponent);
  let low = f32x4.splat(0);
  let high = low;
  for (let index = 0; index < count; index++) {
    const cell = forcing[index];
    const a = rows + shapeAlong(cell, 0, colour) * ROW_BYTES;
    const b = rows + shapeAlong(cell, 1, colour) * ROW_BYTES;
    const c = rows + shapeAlong(cell, 2, colour) * ROW_BYTES;
    const d = rows + shapeAlong(cell, 3, colour) * ROW_BYTES;
    const fromLow = fromAllLines(a, b, c, d);
    const fromHigh = fromAllLines(a + 16, b + 16, c + 16, d + 16);
    let line = sumOfLine(cell, 0);
    low = join(low, pullOf(fromLow, a), line);
    high = join(high, pullOf(fromHigh, a + 16), line + 16);
    line = sumOfLine(cell, 1);
    low = join(low, pullOf(fromLow, b), line);
    high = join(high, pullOf(fromHigh, b + 16), line + 16);
    line = sumOfLine(cell, 2);
    low = join(low, pullOf(fromLow, c), line);
    high = join(high, pullOf(fromHigh, c + 16), line + 16);
    line = sumOfLine(cell, 3);
    low = join(low, pullOf(fromLow, d), line);
    high = join(high, pullOf(fromHigh, d + 16), line + 16);
  }
  const inputs = linkInputs + usize(isOpponent) * LINK_BYTES;
  v128.store(inputs, inputFrom(f32x4.mul(low, f32x4.splat(PAIR_SCALE))));
  v128.store(inputs, inputFrom(f32x4.mul(high, f32x4.splat(PAIR_SCALE))), 16);
}

function clearLine(line: usize): void {
  v128.store(line, f32x4.splat(0));
  v128.store(line, f32x4.splat(0), 16);
}

export function clearLinks(count: i32): void {
  for (let index = 0; index < count; index++) {
    const cell = forcing[index];
    clearLine(sumOfLine(cell, 0));
    clearLine(sumOfLine(cell, 1));
    clearLine(sumOfLine(cell, 2));
    clearLine(sumOfLine(cell, 3));
  }
}
