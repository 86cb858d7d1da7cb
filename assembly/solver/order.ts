// A small network that guesses which move will settle a position with the least search. It only orders the moves, so
// it changes how long a search takes and never what it finds.
import {
  FORCING,
  GOALS,
  HIDDEN,
  MOVES,
  MY_DISCS,
  MY_THREATS,
  NEW_THREATS,
  PLAYABLE,
  ROWS_A_PLAYER,
  STACKING,
  THEIR_DISCS,
  THEIR_THREATS,
} from '../../src/kinds/fourinarow/solver/layout';
import { playableIn } from './board';

const ROW_BYTES = 2 * HIDDEN;
export const weights = memory.data(2 * ROWS_A_PLAYER * ROW_BYTES, 64);

/** The rows that the last position's hidden layer was made from. The trainer reads them. */
export const inputs = memory.data(4 * 128, 4);
const hidden = memory.data(ROW_BYTES, 64);

function listRows(end: usize, first: i32, cells: u64): usize {
  for (; cells; cells &= cells - 1, end += 4) store<i32>(end, first + <i32>ctz(cells));
  return end;
}

function firstRowOf(discs: i32): usize {
  return weights + (discs & 1) * ROWS_A_PLAYER * ROW_BYTES;
}

/** Works out the hidden layer, and returns how many `inputs` it has. `live` has the cells of each player's possible fours. */
export function lookAt(live: v128, all: u64, mine: u64, theirs: u64, discs: i32, goal: i32): i32 {
  store<i32>(inputs, GOALS + 21 + goal);
  let end = inline.always(listRows(inputs + 4, PLAYABLE, inline.always(playableIn(all))));
  end = inline.always(listRows(end, MY_DISCS, i64x2.extract_lane(live, 0) & all));
  end = inline.always(listRows(end, THEIR_DISCS, i64x2.extract_lane(live, 1) & all));
  end = inline.always(listRows(end, MY_THREATS, mine));
  end = inline.always(listRows(end, THEIR_THREATS, theirs));

  const zero = i16x8.splat(0);
  const rows = inline.always(firstRowOf(discs));
  // One variable for each eight units keeps the sums in registers.
  let a = zero;
  let b = zero;
  let c = zero;
  let d = zero;
  let e = zero;
  let f = zero;
  let g = zero;
  let h = zero;
  for (let input = inputs; input < end; input += 4) {
    const row = rows + load<i32>(input) * ROW_BYTES;
    a = i16x8.add(a, v128.load(row));
    b = i16x8.add(b, v128.load(row, 16));
    c = i16x8.add(c, v128.load(row, 32));
    d = i16x8.add(d, v128.load(row, 48));
    e = i16x8.add(e, v128.load(row, 64));
    f = i16x8.add(f, v128.load(row, 80));
    g = i16x8.add(g, v128.load(row, 96));
    h = i16x8.add(h, v128.load(row, 112));
  }
  v128.store(hidden, i16x8.max_s(a, zero));
  v128.store(hidden, i16x8.max_s(b, zero), 16);
  v128.store(hidden, i16x8.max_s(c, zero), 32);
  v128.store(hidden, i16x8.max_s(d, zero), 48);
  v128.store(hidden, i16x8.max_s(e, zero), 64);
  v128.store(hidden, i16x8.max_s(f, zero), 80);
  v128.store(hidden, i16x8.max_s(g, zero), 96);
  v128.store(hidden, i16x8.max_s(h, zero), 112);
  return <i32>(end - inputs) >> 2;
}

function product(row: usize, at: usize): v128 {
  return i32x4.dot_i16x8_s(v128.load(hidden + at), v128.load(row + at));
}

function weigh(row: usize): v128 {
  const a = i32x4.add(inline.always(product(row, 0)), inline.always(product(row, 16)));
  const b = i32x4.add(inline.always(product(row, 32)), inline.always(product(row, 48)));
  const c = i32x4.add(inline.always(product(row, 64)), inline.always(product(row, 80)));
  const d = i32x4.add(inline.always(product(row, 96)), inline.always(product(row, 112)));
  return i32x4.add(i32x4.add(a, b), i32x4.add(c, d));
}

/** The rows that the last move's rank was made from. */
export const outputs = memory.data(4 * 32, 4);

/** Lists a move's `outputs`, and returns how many they are. The mover's threats are `before` and `after` the move. */
export function describeMove(move: u64, all: u64, before: u64, after: u64): i32 {
  const made = after & ~before;
  store<i32>(outputs, MOVES + <i32>ctz(move));
  let end = inline.always(listRows(outputs + 4, NEW_THREATS, made));
  store<i32>(end, FORCING);
  end += (made & inline.always(playableIn(all | move))) !== 0 ? 4 : 0;
  store<i32>(end, STACKING);
  end += (made & ((after << 1) | (after >> 1))) !== 0 ? 4 : 0;
  return <i32>(end - outputs) >> 2;
}

/** For a move in the position that was last looked at. Higher is better. */
export function rankOf(move: u64, all: u64, before: u64, after: u64, discs: i32): i32 {
  const rows = inline.always(firstRowOf(discs));
  const count = inline.always(describeMove(move, all, before, after));
  let sums = i32x4.splat(0);
  for (let index = 0; index < count; index++) {
    sums = i32x4.add(sums, inline.always(weigh(rows + load<i32>(outputs + 4 * index) * ROW_BYTES)));
  }
  const halves = i32x4.add(sums, i32x4.shuffle(sums, sums, 2, 3, 0, 1));
  return i32x4.extract_lane(halves, 0) + i32x4.extract_lane(halves, 1);
}
