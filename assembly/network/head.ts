// The layers that turn the channels, summed over the board, into a value and into weights for ranking moves.
import {
  FIRST,
  FIRST_LINKS,
  LINKS,
  POLICY,
  ROW,
  SECOND,
  VALUE,
} from '../../src/kinds/gomoku/computer/five/network/layout';

export const CACHE_LINE = 64;
/** In bytes, a row of fractions. */
export const ROW_BYTES = ROW * 4;
/** Keeps the first layer's inputs near 1. */
export const INPUT_SCALE: f32 = 0.125;
/** Keeps the slope of their root finite. */
const INPUT_FLOOR: f32 = 0.03125;

// These two end in a 1, which the trainer takes for the next layer's bias.
export const inputs = memory.data(2 * ROW_BYTES + 16, CACHE_LINE);
export const first = memory.data(ROW_BYTES + 16, CACHE_LINE);
/** The mover's links and then the opponent's. This ends in a 0, as they have no bias of their own. */
export const linkInputs = memory.data(2 * LINKS * 4 + 16, CACHE_LINE);
export const second = memory.data(ROW_BYTES, CACHE_LINE);
export const attractions = memory.data(2 * ROW_BYTES, CACHE_LINE);
store<f32>(inputs + 2 * ROW_BYTES, 1);
store<f32>(first + ROW_BYTES, 1);
/** A bit for each unit of `first` that is not 0. Most are, and can be skipped. */
let firstUsed: u64 = 0;

/** The root makes the first threat of a kind matter more than the tenth. */
export function inputFrom(totals: v128): v128 {
  return f32x4.sqrt(f32x4.add(f32x4.mul(totals, f32x4.splat(INPUT_SCALE)), f32x4.splat(INPUT_FLOOR)));
}

export function plusProduct(sum: v128, left: v128, right: v128): v128 {
  return f32x4.add(sum, f32x4.mul(left, right));
}

export function sumOfLanes(lanes: v128): f32 {
  const pairs = f32x4.add(lanes, f32x4.shuffle(lanes, lanes, 2, 3, 0, 1));
  return f32x4.extract_lane(pairs, 0) + f32x4.extract_lane(pairs, 1);
}

/**
 * Adds a row for each input to `bias`. `used` has a bit for each input that is not 0, and no result is below `least`.
 * It is written out, so that the whole row stays in registers.
 */
function runLayer(from: usize, used: u64, rows: usize, bias: usize, to: usize, least: f32): void {
  let a = v128.load(bias);
  let b = v128.load(bias, 16);
  let c = v128.load(bias, 32);
  let d = v128.load(bias, 48);
  let e = v128.load(bias, 64);
  let f = v128.load(bias, 80);
  let g = v128.load(bias, 96);
  let h = v128.load(bias, 112);
  for (; used !== 0; used &= used - 1) {
    const input = i32(ctz(used));
    const row = rows + input * ROW_BYTES;
    const factor = v128.load32_splat(from + input * 4);
    a = plusProduct(a, factor, v128.load(row));
    b = plusProduct(b, factor, v128.load(row, 16));
    c = plusProduct(c, factor, v128.load(row, 32));
    d = plusProduct(d, factor, v128.load(row, 48));
    e = plusProduct(e, factor, v128.load(row, 64));
    f = plusProduct(f, factor, v128.load(row, 80));
    g = plusProduct(g, factor, v128.load(row, 96));
    h = plusProduct(h, factor, v128.load(row, 112));
  }
  const floor = f32x4.splat(least);
  v128.store(to, f32x4.pmax(a, floor));
  v128.store(to, f32x4.pmax(b, floor), 16);
  v128.store(to, f32x4.pmax(c, floor), 32);
  v128.store(to, f32x4.pmax(d, floor), 48);
  v128.store(to, f32x4.pmax(e, floor), 64);
  v128.store(to, f32x4.pmax(f, floor), 80);
  v128.store(to, f32x4.pmax(g, floor), 96);
  v128.store(to, f32x4.pmax(h, floor), 112);
}

export function dot(left: usize, right: usize): f32 {
  let sum = f32x4.splat(0);
  for (let at = 0; at < ROW_BYTES; at += 16) sum = plusProduct(sum, v128.load(left + at), v128.load(right + at));
  return sumOfLanes(sum);
}

/** Reads `inputs` and `linkInputs`. The two functions below go on from here. */
export function runFirstLayer(head: usize): void {
  const rows = head + FIRST * ROW_BYTES;
  runLayer(inputs, u64.MAX_VALUE, rows, rows + 2 * ROW * ROW_BYTES, first, -Infinity);
  runLayer(linkInputs, (1 << (2 * LINKS)) - 1, head + FIRST_LINKS * ROW_BYTES, first, first, 0);
  let used = 0;
  for (let unit = 0; unit < ROW; unit += 4)
    used |= i32x4.bitmask(f32x4.gt(v128.load(first + unit * 4), f32x4.splat(0))) << unit;
  firstUsed = u32(used);
}

function runAfterFirst(rows: usize, to: usize, least: f32): void {
  runLayer(first, firstUsed, rows, rows + ROW * ROW_BYTES, to, least);
}

/** The logarithm of the odds that the side to move wins. */
export function findValue(head: usize): f32 {
  runAfterFirst(head + SECOND * ROW_BYTES, second, 0);
  return dot(first, head + VALUE * ROW_BYTES) + dot(second, head + (VALUE + 1) * ROW_BYTES);
}

export function findAttractions(head: usize): void {
  for (let colour = 0; colour < 2; colour++) {
    const rows = head + (POLICY + colour * (ROW + 1)) * ROW_BYTES;
    runAfterFirst(rows, attractions + colour * ROW_BYTES, -Infinity);
  }
}
