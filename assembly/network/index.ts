// The network as the search uses it. It catches up with the board only when it is asked something, so the many stones
// that are tried and taken back in a run of fours cost it nothing.
import { CELLS } from '../../src/kinds/gomoku/computer/five/codes';
import {
  BIAS,
  CELL_BITS,
  FULL,
  HEAD_ROWS,
  RANK_SCALE,
  ROW,
  WHOLE_ROWS,
} from '../../src/kinds/gomoku/computer/five/network/layout';
import { attractions, CACHE_LINE, findAttractions, inputFrom, inputs, ROW_BYTES } from './head';
import {
  bits,
  clearKeys,
  isOnBoard,
  keyIndex,
  keys,
  MAX_STONES,
  NEIGHBOURS,
  nearRow,
  offsets,
  patternOf,
} from './lines';

/** In bytes: a row of whole numbers, and both colours' channels. */
const WHOLE_ROW_BYTES = ROW * 2;
const CHANNEL_BYTES = 2 * WHOLE_ROW_BYTES;
const ATTRACTION_BITS = 8;

// The host fills these two.
export const wholeRows = memory.data(WHOLE_ROWS * WHOLE_ROW_BYTES, CACHE_LINE);
export const heads = memory.data(2 * HEAD_ROWS * ROW_BYTES, CACHE_LINE);

/** The board lists its stones here, each a cell with its side above it. */
export const stones = changetype<StaticArray<u16>>(memory.data(MAX_STONES * 2));

/** The stones that the channels allow for. */
const known = changetype<StaticArray<u16>>(memory.data(MAX_STONES * 2));
let knownCount = 0;
/** By cell: where its channels are, or 0 if it is not empty. */
const channelsOf = changetype<StaticArray<usize>>(memory.data(CELLS * 4));
/** What a stone does to one empty cell that sees it. */
const CHANGE_BYTES = 16;
/** Where the cell's key is in `keys`, which also tells the cell. */
const KEY_INDEX = 0;
const OLD_KEY = 4;
const NEW_KEY = 8;
const OLD_CHANNELS = 12;
const changes = memory.data((MAX_STONES * NEIGHBOURS + 1) * CHANGE_BYTES, CACHE_LINE);
/** By change: the cell's new channels. */
const changed = memory.data(MAX_STONES * NEIGHBOURS * CHANNEL_BYTES, CACHE_LINE);
/** By number of stones: the bytes of `changes` that are in use. */
const changesEnd = changetype<StaticArray<usize>>(memory.data((MAX_STONES + 1) * 4));
/** By stone: where its own cell's channels were. */
const ownWere = changetype<StaticArray<usize>>(memory.data(MAX_STONES * 4));
/** By number of stones: each channel, held between 0 and `FULL`, summed over the empty cells. */
const totals = memory.data((MAX_STONES + 1) * CHANNEL_BYTES, CACHE_LINE);
const wholeAttractions = memory.data(CHANNEL_BYTES, CACHE_LINE);
/** The side for which the first layer has been run on the known stones, or -1. */
let readySide = -1;

/** Lines without a stone add nothing, and no bias is above 0, so an empty board totals 0 whatever its size. */
export function clear(size: i32): void {
  clearKeys(size);
  for (let cell = 0; cell < CELLS; cell++) channelsOf[cell] = isOnBoard(cell, size) ? wholeRow(BIAS) : 0;
  knownCount = 0;
  readySide = -1;
}

function wholeRow(row: i32): usize {
  return wholeRows + row * WHOLE_ROW_BYTES;
}

function held(channels: v128): v128 {
  return i16x8.min_s(i16x8.max_s(channels, i16x8.splat(0)), i16x8.splat(i16(FULL)));
}

/** Moves eight channels from one pattern to another, and returns their new total. */
function shift(total: v128, before: usize, after: usize, lost: usize, gained: usize, at: usize): v128 {
  const was = v128.load(before + at);
  const now = i16x8.add(i16x8.sub(was, v128.load(lost + at)), v128.load(gained + at));
  v128.store(after + at, now);
  return i16x8.add(total, i16x8.sub(held(now), held(was)));
}

function without(total: usize, own: usize, at: usize): v128 {
  return i16x8.sub(v128.load(total + at), held(v128.load(own + at)));
}

/** Lists them apart from the arithmetic, which then has no branch to mispredict. */
function listChanges(stone: i32, start: usize): usize {
  let end = start;
  for (let neighbour = 0; neighbour < NEIGHBOURS; neighbour++) {
    const near = (stone & (CELLS - 1)) + offsets[neighbour];
    const index = keyIndex(near, neighbour);
    const key: i32 = keys[index];
    const channels = channelsOf[near];
    store<i32>(end, index, changes + KEY_INDEX);
    store<i32>(end, key, changes + OLD_KEY);
    store<i32>(end, key | (bits[neighbour] << (stone >> CELL_BITS)), changes + NEW_KEY);
    store<usize>(end, channels, changes + OLD_CHANNELS);
    end += usize(channels !== 0) * CHANGE_BYTES;
  }
  return end;
}

function place(stone: i32): void {
  const cell = stone & (CELLS - 1);
  const own = channelsOf[cell];
  const total = totals + knownCount * CHANNEL_BYTES;
  const start = changesEnd[knownCount];
  const end = listChanges(stone, start);
  let a = without(total, own, 0);
  let b = without(total, own, 16);
  let c = without(total, own, 32);
  let d = without(total, own, 48);
  let e = without(total, own, 64);
  let f = without(total, own, 80);
  let g = without(total, own, 96);
  let h = without(total, own, 112);
  for (let change = start; change < end; change += CHANGE_BYTES) {
    const index = load<i32>(change, changes + KEY_INDEX);
    const key = load<i32>(change, changes + OLD_KEY);
    const nextKey = load<i32>(change, changes + NEW_KEY);
    const before = load<usize>(change, changes + OLD_CHANNELS);
    const after = changed + change * (CHANNEL_BYTES / CHANGE_BYTES);
    keys[index] = u16(nextKey);
    channelsOf[index >> 2] = after;
    const lost = wholeRow(2 * i32(patternOf[key]));
    const gained = wholeRow(2 * i32(patternOf[nextKey]));
    a = shift(a, before, after, lost, gained, 0);
    b = shift(b, before, after, lost, gained, 16);
    c = shift(c, before, after, lost, gained, 32);
    d = shift(d, before, after, lost, gained, 48);
    e = shift(e, before, after, lost, gained, 64);
    f = shift(f, before, after, lost, gained, 80);
    g = shift(g, before, after, lost, gained, 96);
    h = shift(h, before, after, lost, gained, 112);
  }
  const next = total + CHANNEL_BYTES;
  v128.store(next, a);
  v128.store(next, b, 16);
  v128.store(next, c, 32);
  v128.store(next, d, 48);
  v128.store(next, e, 64);
  v128.store(next, f, 80);
  v128.store(next, g, 96);
  v128.store(next, h, 112);
  ownWere[knownCount] = own;
  channelsOf[cell] = 0;
  known[knownCount++] = u16(stone);
  changesEnd[knownCount] = end;
}

function takeBack(): void {
  const end = changesEnd[knownCount--];
  channelsOf[known[knownCount] & (CELLS - 1)] = ownWere[knownCount];
  for (let change = changesEnd[knownCount]; change < end; change += CHANGE_BYTES) {
    const index = load<i32>(change, changes + KEY_INDEX);
    keys[index] = u16(load<i32>(change, changes + OLD_KEY));
    channelsOf[index >> 2] = load<usize>(change, changes + OLD_CHANNELS);
  }
}

export function headOf(side: i32): usize {
  return heads + side * HEAD_ROWS * ROW_BYTES;
}

/** Catches up with the first `count` of `stones`. If it returns true, the first layer must be run again. */
export function catchUp(count: i32, side: i32): bool {
  const most = min(count, knownCount);
  let shared = 0;
  while (shared < most && known[shared] === stones[shared]) shared++;
  if (shared === count && knownCount === count && side === readySide) return false;
  while (knownCount > shared) takeBack();
  while (knownCount < count) place(stones[knownCount]);
  for (let at = 0; at < CHANNEL_BYTES; at += 8) {
    const total = f32x4.convert_i32x4_s(v128.load16x4_u(totals + count * CHANNEL_BYTES + at));
    v128.store(inputs + 2 * at, inputFrom(f32x4.mul(total, f32x4.splat(1 / f32(FULL)))));
  }
  readySide = side;
  return true;
}

function wholeAttraction(at: usize): v128 {
  const scale = f32x4.splat(f32(RANK_SCALE << ATTRACTION_BITS) / f32(FULL));
  return i32x4.trunc_sat_f32x4_s(f32x4.nearest(f32x4.mul(v128.load(attractions + at), scale)));
}

function pull(channels: usize, near: usize, at: usize): v128 {
  const sum = i16x8.max_s(i16x8.add(v128.load(channels + at), v128.load(near + at)), i16x8.splat(0));
  return i32x4.dot_i16x8_s(sum, v128.load(wholeAttractions + at));
}

/** Puts a rank above each cell in a stretch of `list`. The first layer must have been run. */
export function rank(side: i32, list: StaticArray<i32>, start: i32, end: i32, theirLast: i32, ownLast: i32): void {
  findAttractions(headOf(side));
  for (let at = 0; at < CHANNEL_BYTES; at += 16) {
    v128.store(wholeAttractions + at, i16x8.narrow_i32x4_s(wholeAttraction(2 * at), wholeAttraction(2 * at + 16)));
  }
  for (let index = start; index < end; index++) {
    const cell = list[index];
    const channels = channelsOf[cell];
    const near = wholeRow(nearRow(cell, side, theirLast, ownLast));
    let sum = i32x4.add(pull(channels, near, 0), pull(channels, near, 16));
    sum = i32x4.add(sum, i32x4.add(pull(channels, near, 32), pull(channels, near, 48)));
    sum = i32x4.add(sum, i32x4.add(pull(channels, near, 64), pull(channels, near, 80)));
    sum = i32x4.add(sum, i32x4.add(pull(channels, near, 96), pull(channels, near, 112)));
    sum = i32x4.add(sum, i32x4.shuffle(sum, sum, 2, 3, 0, 1));
    const total = i32x4.extract_lane(sum, 0) + i32x4.extract_lane(sum, 1);
    list[index] = ((total >> ATTRACTION_BITS) << CELL_BITS) | cell;
  }
}
