// The Four in a Row solver. A position is the mover's discs and all the discs, as in board.ts.
import { BOARD, CELLS, liveCells, openCells, playableIn, scoreOfWinAt, threatsOf } from './board';
import { describeMove, lookAt, rankOf } from './order';
import { safeMoves, search } from './search';

export { inputs, outputs, weights } from './order';
export { nodes, stopAt } from './search';
export { ageTable, clearTable } from './table';

/** Gives a lower bound of at least `goal`, or else an upper bound below it. Nobody has four yet. */
export function bound(own: u64, all: u64, goal: i32): i32 {
  const discs = <i32>popcnt(all);
  if (discs === CELLS) return 0;
  const mine = threatsOf(own, BOARD ^ all);
  if (mine & playableIn(all)) return scoreOfWinAt(discs + 1);
  return search(own, all, mine, threatsOf(own ^ all, BOARD ^ all), discs, goal);
}

// The rest is for the trainer, so that it sees a position just as the search does.

export function choices(own: u64, all: u64): u64 {
  return safeMoves(all, threatsOf(own ^ all, BOARD ^ all));
}

export function listInputs(own: u64, all: u64, goal: i32): i32 {
  const empty = BOARD ^ all;
  const mine = threatsOf(own, empty);
  const theirs = threatsOf(own ^ all, empty);
  return lookAt(liveCells(openCells(own, all, mine, theirs)), all, mine, theirs, <i32>popcnt(all), goal);
}

export function listOutputs(own: u64, all: u64, move: u64): i32 {
  return describeMove(move, all, threatsOf(own, BOARD ^ all), threatsOf(own | move, BOARD ^ all ^ move));
}

/** Call `listInputs` first. */
export function rank(own: u64, all: u64, move: u64): i32 {
  const empty = BOARD ^ all;
  return rankOf(move, all, threatsOf(own, empty), threatsOf(own | move, empty ^ move), <i32>popcnt(all));
}
