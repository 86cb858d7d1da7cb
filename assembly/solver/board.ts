// Sets of cells as bits: seven to a column, from the bottom up. The seventh is never set, so no line wraps round.
import { COLUMN_BITS } from '../../src/kinds/fourinarow/solver/layout';

export const CELLS = 42;
export const BOTTOM: u64 = 0x40810204081;
export const COLUMN: u64 = 63;
export const BOARD: u64 = BOTTOM * COLUMN;
const SPARE_BITS: u64 = BOTTOM << 6;
/** Rows 1, 3 and 5. */
export const ODD_ROWS: u64 = BOTTOM * 21;

/** How far apart neighbours are along each kind of line. */
export const UP = 1;
export const ACROSS = COLUMN_BITS;
export const FALLING = COLUMN_BITS - 1;
export const RISING = COLUMN_BITS + 1;

export function lowest(cells: u64): u64 {
  return cells & (0 - cells);
}

export function hasSeveral(cells: u64): bool {
  return (cells & (cells - 1)) !== 0;
}

export function playableIn(all: u64): u64 {
  return (all + BOTTOM) & BOARD;
}

/** Each column up to the lowest of `cells` in it, or else up to its spare bit. */
function upTo(cells: u64): u64 {
  const capped = cells | SPARE_BITS;
  return capped ^ (capped - BOTTOM);
}

/** In each column that has one of `cells`, whatever is over the lowest of them. */
export function above(cells: u64): u64 {
  return BOARD & ~inline.always(upTo(cells));
}

/** In each column that has one of `cells`, the lowest of them and whatever is beneath it. */
export function under(cells: u64): u64 {
  const filled = inline.always(upTo(cells));
  const unused = filled & SPARE_BITS;
  return BOARD & filled & ~(unused - (unused >> 6));
}

/** The first cell of every four along one kind of line. */
export function foursAlong(cells: u64, step: u64): u64 {
  const pairs = cells & (cells >> step);
  return pairs & (pairs >> (2 * step));
}

export function hasFour(cells: u64): bool {
  const flat = inline.always(foursAlong(cells, UP)) | inline.always(foursAlong(cells, ACROSS));
  return (flat | inline.always(foursAlong(cells, FALLING)) | inline.always(foursAlong(cells, RISING))) !== 0;
}

function gapsAlong(discs: u64, step: u64): u64 {
  const pairs = discs & (discs >> step);
  const before = (pairs >> step) & ((discs >> (3 * step)) | (discs << step));
  return before | ((pairs << (2 * step)) & ((discs << (3 * step)) | (discs >> step)));
}

/** A threat is an empty cell that would complete four, whether or not it can be played yet. */
export function threatsOf(discs: u64, empty: u64): u64 {
  const flat = ((discs << 1) & (discs << 2) & (discs << 3)) | inline.always(gapsAlong(discs, ACROSS));
  return (flat | inline.always(gapsAlong(discs, FALLING)) | inline.always(gapsAlong(discs, RISING))) & empty;
}

function inFoursAlong(cells: v128, step: i32): v128 {
  const pairs = v128.and(cells, i64x2.shr_u(cells, step));
  const firsts = v128.and(pairs, i64x2.shr_u(pairs, 2 * step));
  const halves = v128.or(firsts, i64x2.shl(firsts, step));
  return v128.or(halves, i64x2.shl(halves, 2 * step));
}

/**
 * For both players at once: the cells in which each could still make a four. A column ends at a cell that both threaten,
 * and at the second of two threats that lie one on the other.
 */
export function openCells(own: u64, all: u64, mine: u64, theirs: u64): v128 {
  const reachable = BOARD & ~inline.always(above((mine & theirs) | (mine & (mine << 1)) | (theirs & (theirs << 1))));
  return i64x2(reachable ^ all ^ own, reachable ^ own);
}

/** The cells of the fours that lie across or on a diagonal. */
export function inSlantedFours(open: v128): v128 {
  const diagonal = v128.or(inline.always(inFoursAlong(open, FALLING)), inline.always(inFoursAlong(open, RISING)));
  return v128.or(diagonal, inline.always(inFoursAlong(open, ACROSS)));
}

/** The cells of all the fours that each player could still make. */
export function liveCells(open: v128): v128 {
  return v128.or(inline.always(inSlantedFours(open)), inline.always(inFoursAlong(open, UP)));
}

/** The score of a win that is completed by this disc of the game, counted from 1. */
export function scoreOfWinAt(disc: i32): i32 {
  return (CELLS + 2 - disc) >> 1;
}
