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
/** The same, for cells that have offered an open three or better. */
const forcing = changetype<StaticArray<i16>>(memory.data(2 * FOURS_LENGTH * 2));
/** By cell: the call of `listForcing` that last met it. */
const metAt = changetype<StaticArray<i32>>(memory.data(CELLS * 4));
let listings = 0;
/** Pairs of a cell and its earlier crosses, for taking moves back. */
const journal = changetype<StaticArray<i32>>(memory.data(MAX_STONES * 80 * 4));
/** By side and direction: the stones on the lines through the cell that is being played. */
const around = changetype<StaticArray<i32>>(memory.data(32, 16));

/** Everything that is saved whole before a move: `counts`, and then the words below. */
const STATUS_BYTES = 48;
const status = changetype<StaticArray<i32>>(memory.data(STATUS_BYTES, 16));
const HASH = 4;
const LOCK = 5;
const FOURS_END = 6;
const JOURNAL_END = 8;
const STONES = 9;
const FORCING_END = 10;
/** By side, a byte for each threat: how many empty cells offer it. `NONE` has the top byte, which may overflow. */
const counts = changetype<StaticArray<u64>>(status);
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
    account(cell, 0, 0, crossAt(cell, 0));
    account(cell, 1, 0, crossAt(cell, 1));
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
  return threatOf(crossAt(cell, side), side);
}

/** Notes a cell's change from one cross to another. It has no branch, since none here could be predicted. */
function account(cell: i32, side: i32, before: i32, after: i32): void {
  const was = threatOf(before, side);
  const threat = threatOf(after, side);
  counts[side] += unitOf(threat) - unitOf(was);
  fours[side * FOURS_LENGTH + status[FOURS_END + side]] = i16(cell);
  status[FOURS_END + side] += i32(threat > max(was, Threat.FOUR - 1));
  forcing[side * FOURS_LENGTH + status[FORCING_END + side]] = i16(cell);
  status[FORCING_END + side] += i32(!isForcing(before)) & i32(isForcing(after));
}

/** Of the shapes that a cross holds, only `DEAD` and `CLOSED_THREE` have none of their low three bits set. */
function isForcing(cross: i32): bool {
  return (cross & 0x7777) !== 0;
}

function unitOf(threat: i32): u64 {
  return u64(1) << (8 * (threat - 1));
}

export function threatOf(cross: i32, side: i32): i32 {
  return facts[(side << 16) | cross] & 15;
}

function either(lanes: v128, shift: i32): v128 {
  return v128.or(lanes, i32x4.shr_u(lanes, shift));
}

function both(lanes: v128, shift: i32): v128 {
  return v128.and(lanes, i32x4.shr_u(lanes, shift));
}

/**
 * For four lines at once, the bits that lie in five unblocked cells with two stones or more.
 * No other cell has a forcing shape.
 */
function promising(own: v128, blocked: v128): v128 {
  const oneInTwo = either(own, 1);
  const twoInFour = v128.or(either(both(own, 1), 2), both(oneInTwo, 2));
  const twoInFive = v128.or(twoInFour, v128.and(either(oneInTwo, 2), i32x4.shr_u(own, 4)));
  const starts = v128.andnot(twoInFive, v128.or(either(either(blocked, 1), 2), i32x4.shr_u(blocked, 4)));
  const pairs = v128.or(starts, i32x4.shl(starts, 1));
  return v128.or(v128.or(pairs, i32x4.shl(pairs, 2)), i32x4.shl(starts, 4));
}

/** The side's stones on a line, with the cell at bit 10. */
function stretch(cell: i32, direction: i32, side: i32): i32 {
  const place = places[cell * 4 + direction];
  return rotr(lines[(place >> 5) + side], place - 10);
}

function stretches(cell: i32, side: i32): v128 {
  return i32x4(stretch(cell, 0, side), stretch(cell, 1, side), stretch(cell, 2, side), stretch(cell, 3, side));
}

/** Fills `around`, and returns 16 bits for each direction: the empty cells that a stone here may change, with it at bit 5. */
function cellsChangedBy(cell: i32, side: i32): u64 {
  const theirs = stretches(cell, 1 - side);
  const before = stretches(cell, side);
  const own = v128.or(before, i32x4.splat(1 << 10));
  v128.store(changetype<usize>(around) + side * 16, own);
  v128.store(changetype<usize>(around) + (1 - side) * 16, theirs);
  const changing = v128.andnot(v128.or(promising(own, theirs), promising(theirs, before)), v128.or(own, theirs));
  const inReach = v128.and(i32x4.shr_u(changing, 5), i32x4.splat(reachMask));
  return i64x2.extract_lane(i16x8.narrow_i32x4_u(inReach, inReach), 0);
}

function copyStatus(to: usize, from: usize): void {
  v128.store(to, v128.load(from));
  v128.store(to, v128.load(from, 16), 16);
  v128.store(to, v128.load(from, 32), 32);
}

export function place(cell: i32, side: i32): void {
  copyStatus(saved + status[STONES] * STATUS_BYTES, changetype<usize>(status));
  noteStone(cell, side);
  account(cell, 0, crossAt(cell, 0), 0);
  account(cell, 1, crossAt(cell, 1), 0);
  let end = status[JOURNAL_END];
  for (let changing = cellsChangedBy(cell, side); changing !== 0; changing &= changing - 1) {
    const direction = i32(ctz(changing)) >> 4;
    const bit = i32(ctz(changing)) & 15;
    const near = cell + (bit - 5) * stepOf(direction);
    const made = shapesAt(around[direction], around[4 + direction], bit + 5);
    const before = crosses[near];
    const after = before ^ ((((made | (made << 12)) << (direction * 4)) ^ before) & (0x000f000f << (direction * 4)));
    journal[end++] = near;
    journal[end++] = before;
    crosses[near] = after;
    inline.always(account(near, 0, before & 0xffff, after & 0xffff));
    inline.always(account(near, 1, before >>> 16, after >>> 16));
  }
  flip(cell, side);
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

/** Writes each empty cell on which the side makes an open three or a four, once. Returns how many there are. */
export function listForcing(side: i32, list: StaticArray<i32>): i32 {
  const listing = ++listings;
  let end = 0;
  for (let index = 0, last = status[FORCING_END + side]; index < last; index++) {
    const cell: i32 = forcing[side * FOURS_LENGTH + index];
    list[end] = cell;
    end += i32(!taken[cell]) & i32(isForcing(crossAt(cell, side))) & i32(metAt[cell] !== listing);
    metAt[cell] = listing;
  }
  return end;
}

export function count(side: i32, threat: i32): i32 {
  return load<u8>(changetype<usize>(counts) + side * 8 + threat - 1);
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
