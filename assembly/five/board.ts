// The one board of this thread, with what a stone on each empty cell would make, kept up to date move by move.
// Sides are 0 (Black) and 1 (White).
import { CELLS, CROSSES, SHAPE_TABLE_LENGTH, Threat } from '../../src/kinds/gomoku/computer/five/codes';
import { CELL_BITS } from '../../src/kinds/gomoku/computer/five/network/layout';
import { stones } from '../network/index';
import { isOnBoard, MAX_STONES } from '../network/lines';

// The host fills these three. See tables.ts.
export const shapes = changetype<StaticArray<u8>>(memory.data(SHAPE_TABLE_LENGTH));
export const facts = changetype<StaticArray<u8>>(memory.data(2 * CROSSES));
export const hashKeys = changetype<StaticArray<i32>>(memory.data(CELLS * 4 * 4));

const FOURS_LENGTH = 8192;
const LINE_WORDS = 4 * 64 * 2;

/** For each direction and line, a word of Black's stones and then one of White's. */
const lines = changetype<StaticArray<i32>>(memory.data(LINE_WORDS * 4));
/** By cell and direction: its line's index in `lines`, with its bit in that line in the low five bits. */
const places = changetype<StaticArray<i32>>(memory.data(CELLS * 4 * 4));
/** By cell: Black's cross in the low half and White's in the high. A taken cell keeps what it last had. */
const crosses = changetype<StaticArray<i32>>(memory.data(CELLS * 4));
export const taken = changetype<StaticArray<bool>>(memory.data(CELLS));
/** By side: cells that have at some time offered a four or better. Some no longer do, and some are listed twice. */
const fours = changetype<StaticArray<i16>>(memory.data(2 * FOURS_LENGTH * 2));
/** Pairs of a cell and its earlier crosses, for taking moves back. */
const journal = changetype<StaticArray<i32>>(memory.data(MAX_STONES * 80 * 4));

/** Everything that is saved whole before a move: `counts`, and then the words below. */
const STATUS_BYTES = 48;
const status = changetype<StaticArray<i32>>(memory.data(STATUS_BYTES, 16));
const HASH = 4;
const LOCK = 5;
const FOURS_END = 6;
const JOURNAL_END = 8;
const STONES = 9;
/** By side and threat: how many empty cells offer it. The count of `NONE` means nothing. */
const counts = changetype<StaticArray<u8>>(status);
const saved = memory.data(MAX_STONES * STATUS_BYTES, 16);

export let size = 0;
export let isRenju = false;
/** Where an overline wins, the fifth neighbour makes no difference, and these masks leave it out. */
let reachMask = 0;
let keyMask = 0;

for (let cell = 0; cell < CELLS; cell++) {
  const x = cell & 31;
  const y = cell >> 5;
  setPlace(cell, 0, y, x);
  setPlace(cell, 1, x, y);
  setPlace(cell, 2, x - y + 31, x);
  setPlace(cell, 3, x + y, y);
}

function setPlace(cell: i32, direction: i32, line: i32, bit: i32): void {
  places[cell * 4 + direction] = (((direction * 64 + line) * 2) << 5) | bit;
}

/** From a cell to the next: 1, 32, 33 or 31. */
export function stepOf(direction: i32): i32 {
  return (0x1f212001 >> (direction * 8)) & 0xff;
}

/** To load a position, call this, then `addStone` for each stone, and then `finishLoading`. */
export function startLoading(width: i32, renju: bool, overlineWins: bool): void {
  size = width;
  isRenju = renju;
  reachMask = overlineWins ? 0b01111_0_11110 : 0b11111_0_11111;
  keyMask = neighbours(reachMask) * 1025;
  memory.fill(changetype<usize>(lines), 0xff, LINE_WORDS * 4);
  memory.fill(changetype<usize>(status), 0, STATUS_BYTES);
  for (let cell = 0; cell < CELLS; cell++) {
    taken[cell] = !isOnBoard(cell, size);
    if (taken[cell]) continue;
    flip(cell, 0);
    flip(cell, 1);
  }
  // The same stones are another position on another board.
  status[LOCK] = (size * 4 + (renju ? 2 : reachMask & 1)) * 0x2c1b3c6d;
}

export function addStone(cell: i32, side: i32): void {
  flip(cell, side);
  noteStone(cell, side);
}

export function finishLoading(): void {
  for (let cell = 0; cell < CELLS; cell++) {
    if (taken[cell]) continue;
    crosses[cell] = crossOf(cell, 0) | (crossOf(cell, 1) << 16);
    account(cell, 0, 0, factsAt(cell, 0));
    account(cell, 1, 0, factsAt(cell, 1));
  }
}

/** Drops the middle one of eleven bits. */
function neighbours(bits: i32): i32 {
  return (bits & 31) | ((bits >> 1) & 0x3e0);
}

function shapesAt(black: i32, white: i32, bit: i32): i32 {
  return shapes[(neighbours(black >> (bit - 5)) | (neighbours(white >> (bit - 5)) << 10)) & keyMask];
}

/** Read afresh from the lines, so it sees trial stones. */
export function shapeOf(cell: i32, direction: i32, side: i32): i32 {
  const place = places[cell * 4 + direction];
  return (shapesAt(lines[place >> 5], lines[(place >> 5) + 1], place & 31) >> (side * 4)) & 15;
}

export function crossOf(cell: i32, side: i32): i32 {
  let cross = 0;
  for (let direction = 0; direction < 4; direction++) cross |= shapeOf(cell, direction, side) << (direction * 4);
  return cross;
}

export function shapeIn(cross: i32, direction: i32): i32 {
  return (cross >> (direction * 4)) & 15;
}

/** Puts a trial stone down or takes it up. Only `shapeOf` and `crossOf` see it. */
export function flip(cell: i32, side: i32): void {
  for (let direction = 0; direction < 4; direction++) {
    const place = places[cell * 4 + direction];
    lines[(place >> 5) + side] ^= 1 << (place & 31);
  }
}

function noteStone(cell: i32, side: i32): void {
  taken[cell] = true;
  stones[status[STONES]++] = u16((side << CELL_BITS) | cell);
  status[HASH] ^= hashKeys[cell * 4 + side];
  status[LOCK] ^= hashKeys[cell * 4 + 2 + side];
}

export function crossAt(cell: i32, side: i32): i32 {
  return load<u16>(changetype<usize>(crosses) + cell * 4 + side * 2);
}

export function factsAt(cell: i32, side: i32): i32 {
  return facts[(side << 16) | crossAt(cell, side)];
}

export function threatAt(cell: i32, side: i32): i32 {
  return factsAt(cell, side) & 15;
}

function account(cell: i32, side: i32, before: i32, after: i32): void {
  const threat = after & 15;
  if (threat === (before & 15)) return;
  counts[side * 8 + (before & 15)]--;
  counts[side * 8 + threat]++;
  if (threat >= Threat.FOUR && threat > (before & 15)) {
    fours[side * FOURS_LENGTH + status[FOURS_END + side]++] = i16(cell);
  }
}

/** The bits of a line that lie in five unblocked cells with two stones or more. No other cell has a forcing shape. */
function promising(own: i32, blocked: i32): i32 {
  const oneInTwo = own | (own >> 1);
  const twoInTwo = own & (own >> 1);
  const twoInFour = twoInTwo | (twoInTwo >> 2) | (oneInTwo & (oneInTwo >> 2));
  const twoInFive = twoInFour | ((oneInTwo | (oneInTwo >> 2)) & (own >> 4));
  const blockInTwo = blocked | (blocked >> 1);
  const starts = twoInFive & ~(blockInTwo | (blockInTwo >> 2) | (blocked >> 4));
  const pairs = starts | (starts << 1);
  return pairs | (pairs << 2) | (starts << 4);
}

function copyStatus(to: usize, from: usize): void {
  v128.store(to, v128.load(from));
  v128.store(to, v128.load(from, 16), 16);
  v128.store(to, v128.load(from, 32), 32);
}

export function place(cell: i32, side: i32): void {
  copyStatus(saved + status[STONES] * STATUS_BYTES, changetype<usize>(status));
  noteStone(cell, side);
  account(cell, 0, factsAt(cell, 0), 0);
  account(cell, 1, factsAt(cell, 1), 0);
  let end = status[JOURNAL_END];
  for (let direction = 0; direction < 4; direction++) {
    const line = places[cell * 4 + direction] >> 5;
    const bit = places[cell * 4 + direction] & 31;
    const own = lines[line + side];
    const theirs = lines[line + 1 - side];
    lines[line + side] = own | (1 << bit);
    const changing = (promising(own | (1 << bit), theirs) | promising(theirs, own)) & (reachMask << (bit - 5));
    const black = lines[line];
    const white = lines[line + 1];
    const step = stepOf(direction);
    const shift = direction * 4;
    const others = ~(0x000f000f << shift);
    for (let free = changing & ~(black | white); free !== 0; free &= free - 1) {
      const nearBit = ctz(free);
      const near = cell + (nearBit - bit) * step;
      const both = shapesAt(black, white, nearBit);
      const before = crosses[near];
      const after = (before & others) | (((both | (both << 12)) & 0x000f000f) << shift);
      if (after === before) continue;
      journal[end++] = near;
      journal[end++] = before;
      crosses[near] = after;
      if ((after ^ before) & 0xffff) account(near, 0, facts[before & 0xffff], facts[after & 0xffff]);
      if ((after ^ before) >> 16) account(near, 1, facts[CROSSES | (before >>> 16)], facts[CROSSES | (after >>> 16)]);
    }
  }
  status[JOURNAL_END] = end;
}

/** Takes back the last stone placed. */
export function remove(cell: i32, side: i32): void {
  let end = status[JOURNAL_END];
  copyStatus(changetype<usize>(status), saved + (status[STONES] - 1) * STATUS_BYTES);
  for (const start = status[JOURNAL_END]; end > start; end -= 2) crosses[journal[end - 2]] = journal[end - 1];
  taken[cell] = false;
  flip(cell, side);
}

/** The newest cell on which the side makes five. There must be one. */
export function fiveCell(side: i32): i32 {
  let index = side * FOURS_LENGTH + status[FOURS_END + side] - 1;
  while (taken[fours[index]] || threatAt(fours[index], side) !== Threat.FIVE) index--;
  return fours[index];
}

/** Writes each cell that offers the side `least` or better, a four at the least, once. Returns where the list ends. */
export function listFours(side: i32, least: i32, list: StaticArray<i32>, start: i32): i32 {
  let end = start;
  for (let index = side * FOURS_LENGTH + status[FOURS_END + side] - 1; index >= side * FOURS_LENGTH; index--) {
    const cell: i32 = fours[index];
    if (taken[cell] || threatAt(cell, side) < least) continue;
    let earlier = start;
    while (earlier < end && list[earlier] !== cell) earlier++;
    if (earlier === end) list[end++] = cell;
  }
  return end;
}

export function count(side: i32, threat: i32): i32 {
  return counts[side * 8 + threat];
}

export function hash(side: i32): i32 {
  return status[HASH] ^ -side;
}

export function lock(): i32 {
  return status[LOCK];
}

export function stoneCount(): i32 {
  return status[STONES];
}

export function emptyCount(): i32 {
  return size * size - status[STONES];
}

export function hasBans(side: i32): bool {
  return isRenju && side === 0;
}

/** A bit for each stone in a row of cells. */
export function stonesInRow(y: i32): i32 {
  return lines[y * 2] ^ lines[y * 2 + 1];
}

export function emptyInRow(y: i32): i32 {
  return ~(lines[y * 2] | lines[y * 2 + 1]);
}
