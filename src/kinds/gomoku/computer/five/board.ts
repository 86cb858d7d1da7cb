// The one board of this thread, with what a stone on each empty cell would make, kept up to date move by move.
//
// The search's modules keep their state in module constants and copy what they import into more of them. V8 compiles
// such constants into the code, which it does not do for imports or for an object's fields.
// Sides are 0 (Black) and 1 (White). A cell is a point on a 32×32 board whose margins count as both sides' stones.

import type { SearchPosition } from '../../../../computer/search/contract.js';
import { hashKeys } from '../../../../computer/search/random.js';
import type { Point } from '../../../../engine/index.js';
import { network } from './network/index.js';
import { loadTables, tables } from './tables.js';
import { Threat } from './threats.js';

const { shapes, facts } = tables;
const { stones } = network;
const { FOUR, FIVE } = Threat;

const MARGIN = 5;
const CELLS = 1024;
const MAX_STONES = 512;
const FOURS_LENGTH = 8192;
const STEPS = Int32Array.of(1, 32, 33, 31);
const KEYS = hashKeys(CELLS * 4, 2);

/** For each direction and line, a word of Black's stones and then one of White's. */
const lines = new Int32Array(4 * 64 * 2);
/** By cell and direction: its line's index in `lines`, with its bit in that line in the low five bits. */
const places = new Int32Array(CELLS * 4);
/** By cell: Black's cross in the low half and White's in the high. A taken cell keeps what it last had. */
const crosses = new Int32Array(CELLS);
const taken = new Uint8Array(CELLS);
/** By side: cells that have at some time offered a four or better. Some no longer do, and some are listed twice. */
const fours = new Int16Array(2 * FOURS_LENGTH);
/** Pairs of a cell and its earlier crosses, for taking moves back. */
const journal = new Int32Array(MAX_STONES * 80);

/** Everything that is saved whole before a move. Its first four words are `counts`. */
const status = new Int32Array(16);
const HASH = 4;
const LOCK = 5;
const FOURS_END = 6;
const JOURNAL_END = 8;
const STONES = 9;
/** By side and threat: how many empty cells offer it. The count of `NONE` means nothing. */
const counts = new Uint8Array(status.buffer, 0, 16);
const saved = new Int32Array(MAX_STONES * 16);

let size = 0;
let renju = false;
/** Where an overline wins, the fifth neighbour makes no difference, and these masks leave it out. */
let reachMask = 0;
let keyMask = 0;

for (let cell = 0; cell < CELLS; cell++) {
  const [x, y] = [cell & 31, cell >> 5];
  const lineAndBit = [
    [y, x],
    [x, y],
    [x - y + 31, x],
    [x + y, y],
  ];
  lineAndBit.forEach(([line, bit], direction) => {
    places[cell * 4 + direction] = (((direction * 64 + line) * 2) << 5) | bit;
  });
}

function cellOf(point: Point): number {
  return (Math.floor(point / size) + MARGIN) * 32 + (point % size) + MARGIN;
}

function pointOf(cell: number): Point {
  return ((cell >> 5) - MARGIN) * size + (cell & 31) - MARGIN;
}

function load({ rules, cells }: SearchPosition): void {
  loadTables(rules.ruleSet);
  network.load(rules);
  size = rules.size;
  renju = rules.ruleSet === 'renju';
  reachMask = rules.ruleSet === 'freestyle' ? 0b01111_0_11110 : 0b11111_0_11111;
  keyMask = neighbours(reachMask) * 1025;
  lines.fill(-1);
  taken.fill(1);
  status.fill(0);
  for (let point = 0; point < cells.length; point++) {
    const cell = cellOf(point);
    if (cells[point] !== 'x') flip(cell, 0);
    if (cells[point] !== 'o') flip(cell, 1);
    if (cells[point] !== null) noteStone(cell, cells[point] === 'x' ? 0 : 1);
  }
  for (let point = 0; point < cells.length; point++) {
    if (cells[point] !== null) continue;
    const cell = cellOf(point);
    taken[cell] = 0;
    crosses[cell] = crossOf(cell, 0) | (crossOf(cell, 1) << 16);
    account(cell, 0, 0, factsAt(cell, 0));
    account(cell, 1, 0, factsAt(cell, 1));
  }
  // The same stones are another position on another board.
  status[LOCK] ^= Math.imul(size * 4 + (renju ? 2 : reachMask & 1), 0x2c1b3c6d);
}

/** Drops the middle one of eleven bits. */
function neighbours(bits: number): number {
  return (bits & 31) | ((bits >> 1) & 0x3e0);
}

function shapesAt(black: number, white: number, bit: number): number {
  return shapes[(neighbours(black >> (bit - 5)) | (neighbours(white >> (bit - 5)) << 10)) & keyMask];
}

/** Read afresh from the lines, so it sees trial stones. */
function shapeOf(cell: number, direction: number, side: number): number {
  const place = places[cell * 4 + direction];
  return (shapesAt(lines[place >> 5], lines[(place >> 5) + 1], place & 31) >> (side * 4)) & 15;
}

function crossOf(cell: number, side: number): number {
  let cross = 0;
  for (let direction = 0; direction < 4; direction++) cross |= shapeOf(cell, direction, side) << (direction * 4);
  return cross;
}

/** Puts a trial stone down or takes it up. Only `shapeOf` and `crossOf` see it. */
function flip(cell: number, side: number): void {
  for (let direction = 0; direction < 4; direction++) {
    const place = places[cell * 4 + direction];
    lines[(place >> 5) + side] ^= 1 << (place & 31);
  }
}

function noteStone(cell: number, side: number): void {
  stones[status[STONES]++] = (side << 10) | cell;
  status[HASH] ^= KEYS[cell * 4 + side];
  status[LOCK] ^= KEYS[cell * 4 + 2 + side];
}

function crossAt(cell: number, side: number): number {
  return (crosses[cell] >> (side << 4)) & 0xffff;
}

function factsAt(cell: number, side: number): number {
  return facts[(side << 16) | crossAt(cell, side)];
}

function threatAt(cell: number, side: number): number {
  return factsAt(cell, side) & 15;
}

function account(cell: number, side: number, before: number, after: number): void {
  const threat = after & 15;
  if (threat === (before & 15)) return;
  counts[side * 8 + (before & 15)]--;
  counts[side * 8 + threat]++;
  if (threat >= FOUR && threat > (before & 15)) fours[side * FOURS_LENGTH + status[FOURS_END + side]++] = cell;
}

/** The bits of a line that lie in five unblocked cells with two stones or more. No other cell has a forcing shape. */
function promising(own: number, blocked: number): number {
  const oneInTwo = own | (own >> 1);
  const twoInTwo = own & (own >> 1);
  const twoInFour = twoInTwo | (twoInTwo >> 2) | (oneInTwo & (oneInTwo >> 2));
  const twoInFive = twoInFour | ((oneInTwo | (oneInTwo >> 2)) & (own >> 4));
  const blockInTwo = blocked | (blocked >> 1);
  const starts = twoInFive & ~(blockInTwo | (blockInTwo >> 2) | (blocked >> 4));
  const pairs = starts | (starts << 1);
  return pairs | (pairs << 2) | (starts << 4);
}

function place(cell: number, side: number): void {
  const frame = status[STONES] * 16;
  for (let word = 0; word < STONES; word++) saved[frame + word] = status[word];
  taken[cell] = 1;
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
    const step = STEPS[direction];
    const shift = direction * 4;
    const others = ~(0x000f000f << shift);
    for (let free = changing & ~(black | white); free !== 0; free &= free - 1) {
      const nearBit = 31 - Math.clz32(free & -free);
      const near = cell + (nearBit - bit) * step;
      const both = shapesAt(black, white, nearBit);
      const before = crosses[near];
      const after = (before & others) | (((both | (both << 12)) & 0x000f000f) << shift);
      if (after === before) continue;
      journal[end++] = near;
      journal[end++] = before;
      crosses[near] = after;
      if (((after ^ before) & 0xffff) !== 0) account(near, 0, facts[before & 0xffff], facts[after & 0xffff]);
      if ((after ^ before) >> 16 !== 0)
        account(near, 1, facts[0x10000 | (before >>> 16)], facts[0x10000 | (after >>> 16)]);
    }
  }
  status[JOURNAL_END] = end;
}

/** Takes back the last stone placed. */
function remove(cell: number, side: number): void {
  const frame = --status[STONES] * 16;
  for (let end = status[JOURNAL_END], start = saved[frame + JOURNAL_END]; end > start; end -= 2) {
    crosses[journal[end - 2]] = journal[end - 1];
  }
  for (let word = 0; word < STONES; word++) status[word] = saved[frame + word];
  taken[cell] = 0;
  flip(cell, side);
}

/** The newest cell on which the side makes five. There must be one. */
function fiveCell(side: number): number {
  let index = side * FOURS_LENGTH + status[FOURS_END + side] - 1;
  while (taken[fours[index]] !== 0 || threatAt(fours[index], side) !== FIVE) index--;
  return fours[index];
}

/** Writes each cell that offers the side `least` or better, a four at the least, once. Returns where the list ends. */
function listFours(side: number, least: number, list: Int32Array, start: number): number {
  let end = start;
  for (let index = side * FOURS_LENGTH + status[FOURS_END + side] - 1; index >= side * FOURS_LENGTH; index--) {
    const cell = fours[index];
    if (taken[cell] !== 0 || threatAt(cell, side) < least) continue;
    let earlier = start;
    while (earlier < end && list[earlier] !== cell) earlier++;
    if (earlier === end) list[end++] = cell;
  }
  return end;
}

export const board = {
  MARGIN,
  STEPS,
  taken,
  load,
  cellOf,
  pointOf,
  place,
  remove,
  flip,
  shapeOf,
  crossOf,
  crossAt,
  factsAt,
  threatAt,
  fiveCell,
  listFours,
  count: (side: number, threat: number): number => counts[side * 8 + threat],
  hash: (side: number): number => status[HASH] ^ -side,
  lock: (): number => status[LOCK],
  stoneCount: (): number => status[STONES],
  empty: (): number => size * size - status[STONES],
  size: (): number => size,
  isRenju: (): boolean => renju,
  hasBans: (side: number): boolean => renju && side === 0,
  /** A bit for each stone in a row of cells. */
  stonesInRow: (y: number): number => lines[y * 2] ^ lines[y * 2 + 1],
  emptyInRow: (y: number): number => ~(lines[y * 2] | lines[y * 2 + 1]),
};
