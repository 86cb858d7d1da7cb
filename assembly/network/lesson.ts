// One position through the network in fractions, and its errors back again. It must agree with index.ts.
import { CELLS, MARGIN, Shape } from '../../src/kinds/gomoku/computer/five/codes';
import {
  BIAS,
  CELL_BITS,
  FIRST,
  FIRST_LINKS,
  HEAD_ROWS,
  LINKS,
  POLICY,
  ROW,
  ROWS,
  SECOND,
  VALUE,
  WHOLE_ROWS,
} from '../../src/kinds/gomoku/computer/five/network/layout';
import {
  attractions,
  CACHE_LINE,
  dot,
  findAttractions,
  findValue,
  first,
  INPUT_SCALE,
  inputFrom,
  inputs,
  linkInputs,
  plusProduct,
  ROW_BYTES,
  runFirstLayer,
  second,
  sumOfLanes,
} from './head';
import { bits, clearKeys, keyIndex, keys, MAX_STONES, NEIGHBOURS, nearRow, offsets, patternOf } from './lines';
import {
  addLinks,
  clearLinks,
  forcing,
  fromAllLines,
  LINK_BYTES,
  PAIR_SCALE,
  pullOf,
  shapeAlong,
  shapeRows,
  sumOfLine,
} from './links';

const CHANNEL_BYTES = 2 * ROW_BYTES;
/** A row's slope, which is how the loss changes with it, lies this far after the row. */
export const TO_SLOPES = ROWS * ROW_BYTES;
export const rows = memory.data(2 * TO_SLOPES, CACHE_LINE);

// The host fills these two.
export const stones = changetype<StaticArray<u16>>(memory.data(MAX_STONES * 2));
export const choices = changetype<StaticArray<u16>>(memory.data(MAX_STONES * 2));
/** By choice: the logarithm of its odds of being the best. */
export const logits = changetype<StaticArray<f32>>(memory.data(MAX_STONES * 4));

const blankKeys = memory.data(CELLS * 8, CACHE_LINE);
let blankSize = 0;
/** By cell: whether it counts. An empty cell with no stone in sight does not, unless it is a choice. */
const isActive = changetype<StaticArray<bool>>(memory.data(CELLS));
const active = changetype<StaticArray<i32>>(memory.data(MAX_STONES * 4));
let activeCount = 0;
/** By cell: its place in `active`, which is also that of its channels and their slopes. */
const placeOf = changetype<StaticArray<i32>>(memory.data(CELLS * 4));
const channels = memory.data(MAX_STONES * CHANNEL_BYTES, CACHE_LINE);
const channelSlopes = memory.data(MAX_STONES * CHANNEL_BYTES, CACHE_LINE);
const totals = memory.data(CHANNEL_BYTES, CACHE_LINE);
const inputSlopes = memory.data(CHANNEL_BYTES, CACHE_LINE);
const attractionSlopes = memory.data(CHANNEL_BYTES, CACHE_LINE);
const firstSlopes = memory.data(ROW_BYTES, CACHE_LINE);
const secondSlopes = memory.data(ROW_BYTES, CACHE_LINE);
const linkSlopes = memory.data(2 * LINK_BYTES, CACHE_LINE);

let head: usize = 0;
let mover = 0;
let choiceCount = 0;
const nearOf = changetype<StaticArray<usize>>(memory.data(MAX_STONES * 4));

function rowAt(row: i32): usize {
  return rows + row * ROW_BYTES;
}

function patternRow(cell: i32, direction: i32): usize {
  return rowAt(2 * i32(patternOf[keys[cell * 4 + direction]]));
}

function add(to: usize, amount: v128): void {
  v128.store(to, f32x4.add(v128.load(to), amount));
}

function setUp(size: i32, stoneCount: i32): void {
  if (size !== blankSize) {
    clearKeys(size);
    memory.copy(blankKeys, changetype<usize>(keys), CELLS * 8);
    blankSize = size;
  }
  memory.copy(changetype<usize>(keys), blankKeys, CELLS * 8);
  memory.fill(changetype<usize>(isActive), 0, CELLS);
  for (let index = 0; index < stoneCount; index++) {
    const stone: i32 = stones[index];
    for (let neighbour = 0; neighbour < NEIGHBOURS; neighbour++) {
      const near = (stone & (CELLS - 1)) + offsets[neighbour];
      keys[keyIndex(near, neighbour)] |= u16(bits[neighbour] << (stone >> CELL_BITS));
      isActive[near] = true;
    }
  }
  for (let index = 0; index < stoneCount; index++) isActive[stones[index] & (CELLS - 1)] = false;
  for (let index = 0; index < choiceCount; index++) isActive[choices[index]] = true;
  activeCount = 0;
  for (let y = MARGIN; y < MARGIN + size; y++) {
    for (let cell = y * 32 + MARGIN; cell < y * 32 + MARGIN + size; cell++) {
      placeOf[cell] = activeCount;
      active[activeCount] = cell;
      activeCount += i32(isActive[cell]);
    }
  }
}

function sumFour(own: usize, a: usize, b: usize, c: usize, d: usize, bias: usize, total: usize): void {
  const lines = f32x4.add(f32x4.add(v128.load(a), v128.load(b)), f32x4.add(v128.load(c), v128.load(d)));
  const sum = f32x4.add(lines, v128.load(bias));
  v128.store(own, sum);
  add(total, f32x4.pmin(f32x4.pmax(sum, f32x4.splat(0)), f32x4.splat(1)));
}

/** Sixteen channels of a cell, from its four patterns. Fixed offsets make this much faster than a loop. */
function sumLines(own: usize, a: usize, b: usize, c: usize, d: usize, at: usize): void {
  const bias = rowAt(BIAS) + at;
  const total = totals + at;
  sumFour(own, a, b, c, d, bias, total);
  sumFour(own + 16, a + 16, b + 16, c + 16, d + 16, bias + 16, total + 16);
  sumFour(own + 32, a + 32, b + 32, c + 32, d + 32, bias + 32, total + 32);
  sumFour(own + 48, a + 48, b + 48, c + 48, d + 48, bias + 48, total + 48);
}

/** Adds a colour's links, and returns how many points it has in `forcing`. */
function linkColour(colour: i32): i32 {
  let count = 0;
  for (let place = 0; place < activeCount; place++) {
    const cell = active[place];
    let best = 0;
    for (let direction = 0; direction < 4; direction++) best = max(best, shapeAlong(cell, direction, colour));
    forcing[count] = cell;
    count += i32(best >= Shape.OPEN_THREE);
  }
  addLinks(head, colour, colour !== mover, count);
  return count;
}

/** Returns the value, and fills `logits`. */
export function forward(size: i32, stoneCount: i32, side: i32, choicesGiven: i32, theirLast: i32, ownLast: i32): f32 {
  choiceCount = choicesGiven;
  setUp(size, stoneCount);
  const zero = f32x4.splat(0);
  memory.fill(totals, 0, CHANNEL_BYTES);
  for (let place = 0; place < activeCount; place++) {
    const a = patternRow(active[place], 0);
    const b = patternRow(active[place], 1);
    const c = patternRow(active[place], 2);
    const d = patternRow(active[place], 3);
    const own = channels + place * CHANNEL_BYTES;
    for (let at = 0; at < CHANNEL_BYTES; at += CACHE_LINE) {
      sumLines(own + at, a + at, b + at, c + at, d + at, at);
    }
  }
  for (let at = 0; at < CHANNEL_BYTES; at += 16) v128.store(inputs + at, inputFrom(v128.load(totals + at)));
  head = rowAt(WHOLE_ROWS + side * HEAD_ROWS);
  mover = side;
  for (let colour = 0; colour < 2; colour++) clearLinks(linkColour(colour));
  runFirstLayer(head);
  findAttractions(head);
  for (let index = 0; index < choiceCount; index++) {
    const own = channels + placeOf[choices[index]] * CHANNEL_BYTES;
    const near = rowAt(nearRow(choices[index], side, theirLast, ownLast));
    nearOf[index] = near;
    let sum = zero;
    for (let at = 0; at < CHANNEL_BYTES; at += 16) {
      const seen = f32x4.pmax(f32x4.add(v128.load(own + at), v128.load(near + at)), zero);
      sum = plusProduct(sum, seen, v128.load(attractions + at));
    }
    logits[index] = sumOfLanes(sum);
  }
  return findValue(head);
}

/** Adds to the slopes of a layer's rows and of its inputs, given those of its results. */
function backThrough(layer: usize, from: usize, count: i32, resultSlopes: usize, fromSlopes: usize): void {
  for (let input = 0; input <= count; input++) {
    const value = load<f32>(from + input * 4);
    // A unit that was cut off at 0 passes nothing back.
    if (value === 0) continue;
    const row = layer + input * ROW_BYTES;
    for (let at = 0; at < ROW_BYTES; at += 16) {
      add(row + TO_SLOPES + at, f32x4.mul(f32x4.splat(value), v128.load(resultSlopes + at)));
    }
    if (input < count) store<f32>(fromSlopes + input * 4, load<f32>(fromSlopes + input * 4) + dot(row, resultSlopes));
  }
}

function backFromValue(row: usize, units: usize, unitSlopes: usize, error: f32): void {
  for (let at = 0; at < ROW_BYTES; at += 16) {
    const unit = v128.load(units + at);
    add(row + TO_SLOPES + at, f32x4.mul(unit, f32x4.splat(error)));
    const slope = f32x4.mul(v128.load(row + at), f32x4.splat(error));
    v128.store(unitSlopes + at, v128.and(slope, f32x4.gt(unit, f32x4.splat(0))));
  }
}

/** What is held at 0 or at 1 passes nothing back. */
function isFree(sum: v128): v128 {
  return v128.and(f32x4.gt(sum, f32x4.splat(0)), f32x4.lt(sum, f32x4.splat(1)));
}

function channelSlope(sums: usize, fromRanking: usize, fromTotals: usize): v128 {
  return f32x4.add(v128.load(fromRanking), v128.and(isFree(v128.load(sums)), v128.load(fromTotals)));
}

function addLine(to: usize, a: v128, b: v128, c: v128, d: v128): void {
  add(to, a);
  add(to + 16, b);
  add(to + 32, c);
  add(to + 48, d);
}

/** A pull counts in a pair with each of the others on its line. `at` picks four of the links. */
function backThroughPoint(cell: i32, colour: i32, at: usize, pairSlope: v128): void {
  const rows = shapeRows(head, colour !== mover) + at;
  const a = rows + shapeAlong(cell, 0, colour) * ROW_BYTES;
  const b = rows + shapeAlong(cell, 1, colour) * ROW_BYTES;
  const c = rows + shapeAlong(cell, 2, colour) * ROW_BYTES;
  const d = rows + shapeAlong(cell, 3, colour) * ROW_BYTES;
  const fromAll = fromAllLines(a, b, c, d);
  let slopeOfAll = f32x4.splat(0);
  for (let direction = 0; direction < 4; direction++) {
    const row = rows + shapeAlong(cell, direction, colour) * ROW_BYTES;
    const pull = pullOf(fromAll, row);
    const others = f32x4.sub(v128.load(sumOfLine(cell, direction) + at), pull);
    const slope = v128.and(isFree(pull), f32x4.mul(pairSlope, others));
    add(row + TO_SLOPES + LINK_BYTES, slope);
    slopeOfAll = f32x4.add(slopeOfAll, slope);
  }
  add(a + TO_SLOPES, slopeOfAll);
  add(b + TO_SLOPES, slopeOfAll);
  add(c + TO_SLOPES, slopeOfAll);
  add(d + TO_SLOPES, slopeOfAll);
}

function backThroughLinks(): void {
  memory.fill(linkSlopes, 0, 2 * LINK_BYTES);
  backThrough(head + FIRST_LINKS * ROW_BYTES, linkInputs, 2 * LINKS, firstSlopes, linkSlopes);
  for (let colour = 0; colour < 2; colour++) {
    const count = linkColour(colour);
    for (let at = 0; at < LINK_BYTES; at += 16) {
      const input = i32(colour !== mover) * LINK_BYTES + at;
      const slope = f32x4.mul(slopeBeforeRoot(linkSlopes + input, linkInputs + input), f32x4.splat(PAIR_SCALE));
      for (let index = 0; index < count; index++) backThroughPoint(forcing[index], colour, at, slope);
    }
    clearLinks(count);
  }
}

/** Goes back through `inputFrom`. */
function slopeBeforeRoot(slope: usize, input: usize): v128 {
  return f32x4.div(f32x4.mul(v128.load(slope), f32x4.splat(INPUT_SCALE / 2)), v128.load(input));
}

/** Follows `forward`, once the host has replaced each of `logits` with its error. */
export function backward(valueError: f32): void {
  const zero = f32x4.splat(0);
  memory.fill(channelSlopes, 0, activeCount * CHANNEL_BYTES);
  memory.fill(attractionSlopes, 0, CHANNEL_BYTES);
  memory.fill(inputSlopes, 0, CHANNEL_BYTES);
  for (let index = 0; index < choiceCount; index++) {
    const error = f32x4.splat(logits[index]);
    const own = placeOf[choices[index]] * CHANNEL_BYTES;
    const near = nearOf[index];
    for (let at = 0; logits[index] !== 0 && at < CHANNEL_BYTES; at += 16) {
      const sum = f32x4.add(v128.load(channels + own + at), v128.load(near + at));
      const passed = v128.and(error, f32x4.gt(sum, zero));
      const slope = f32x4.mul(passed, v128.load(attractions + at));
      add(attractionSlopes + at, f32x4.mul(passed, sum));
      add(near + TO_SLOPES + at, slope);
      v128.store(channelSlopes + own + at, slope);
    }
  }

  backFromValue(head + VALUE * ROW_BYTES, first, firstSlopes, valueError);
  backFromValue(head + (VALUE + 1) * ROW_BYTES, second, secondSlopes, valueError);
  backThrough(head + SECOND * ROW_BYTES, first, ROW, secondSlopes, firstSlopes);
  for (let colour = 0; colour < 2; colour++) {
    const layer = head + (POLICY + colour * (ROW + 1)) * ROW_BYTES;
    backThrough(layer, first, ROW, attractionSlopes + colour * ROW_BYTES, firstSlopes);
  }
  backThrough(head + FIRST * ROW_BYTES, inputs, 2 * ROW, firstSlopes, inputSlopes);
  for (let at = 0; at < CHANNEL_BYTES; at += 16) {
    v128.store(inputSlopes + at, slopeBeforeRoot(inputSlopes + at, inputs + at));
  }
  backThroughLinks();

  for (let place = 0; place < activeCount; place++) {
    const own = place * CHANNEL_BYTES;
    for (let at = 0; at < CHANNEL_BYTES; at += CACHE_LINE) {
      const sums = channels + own + at;
      const slopes = channelSlopes + own + at;
      const a = channelSlope(sums, slopes, inputSlopes + at);
      const b = channelSlope(sums + 16, slopes + 16, inputSlopes + at + 16);
      const c = channelSlope(sums + 32, slopes + 32, inputSlopes + at + 32);
      const d = channelSlope(sums + 48, slopes + 48, inputSlopes + at + 48);
      addLine(rowAt(BIAS) + TO_SLOPES + at, a, b, c, d);
      for (let direction = 0; direction < 4; direction++) {
        addLine(patternRow(active[place], direction) + TO_SLOPES + at, a, b, c, d);
      }
    }
  }
}
