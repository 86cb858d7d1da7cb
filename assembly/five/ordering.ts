// The order in which the search tries moves: the learnt ranking, adjusted by what has worked in this search.
import { CELLS, Danger, Threat } from '../../src/kinds/gomoku/computer/five/codes';
import { CELL_BITS } from '../../src/kinds/gomoku/computer/five/network/layout';
import { rank } from '../network/index';
import { isRenju, threatAt } from './board';
import { prepareNetwork } from './evaluate';
import { listAll, listDefences, listNearby } from './moves';

export const MAX_PLY = 120;
export const LIST_LENGTH = 512;
export const CELL_MASK = CELLS - 1;
/** Four of these follow a list, so that it can be read four entries at a time. */
const NO_ENTRY = i32.MIN_VALUE;
const HISTORY_SHIFT = 6;
const KILLER_BONUS = 40;
const ANSWER_BONUS = 50;
/** The network thinks little of a bare four, but many a proof starts with one. */
const FOUR_BONUS = 80;

/** For each ply, cells packed with their rank above them. Each ply has a second list for its singular test. */
export const lists = changetype<StaticArray<i32>>(memory.data(2 * MAX_PLY * LIST_LENGTH * 4, 16));
/** The moves that led here: the one into ply n is at n + 1. */
export const trail = changetype<StaticArray<i32>>(memory.data((MAX_PLY + 3) * 4));
/** By ply: the last move, other than a four, that cut the search off. */
export const killers = changetype<StaticArray<i32>>(memory.data((MAX_PLY + 3) * 4));
/** By side and cell: how often the move has lately been the best, against how often it was tried in vain. */
const history = changetype<StaticArray<i32>>(memory.data(2 * CELLS * 4));
/** By side and the opponent's last move: the answer that last cut the search off. */
const answers = changetype<StaticArray<i16>>(memory.data(2 * CELLS * 2));

export function startOrdering(theirLast: i32, ownLast: i32): void {
  trail[0] = ownLast;
  trail[1] = theirLast;
  memory.fill(changetype<usize>(killers), 0, (MAX_PLY + 3) * 4);
  memory.fill(changetype<usize>(history), 0, 2 * CELLS * 4);
  memory.fill(changetype<usize>(answers), 0, 2 * CELLS * 2);
}

/** Returns where the list ends. */
export function listMoves(side: i32, ply: i32, danger: i32, rigorous: bool, start: i32): i32 {
  let end = start;
  // In Renju any stone might stop a three, by changing what is banned.
  if (danger === Danger.THREE && !(rigorous && isRenju)) end = listDefences(side, lists, start);
  else end = rigorous ? listAll(lists, start) : listNearby(lists, start);
  rankList(side, start, end, trail[ply + 1], trail[ply]);
  const answer: i32 = answers[side * CELLS + trail[ply + 1]];
  for (let index = start; index < end; index++) {
    const cell = lists[index] & CELL_MASK;
    let bonus = history[(side << CELL_BITS) | cell] >> HISTORY_SHIFT;
    bonus += (cell === killers[ply] ? KILLER_BONUS : 0) + (cell === answer ? ANSWER_BONUS : 0);
    if (rigorous && threatAt(cell, side) >= Threat.FOUR) bonus += FOUR_BONUS;
    lists[index] += bonus << CELL_BITS;
  }
  v128.store(changetype<usize>(lists) + end * 4, i32x4.splat(NO_ENTRY));
  return end;
}

/** Puts the network's rank above each cell in a stretch of `lists`. */
export function rankList(side: i32, start: i32, end: i32, theirLast: i32, ownLast: i32): void {
  prepareNetwork(side);
  rank(side, lists, start, end, theirLast, ownLast);
}

/** Swaps the highest entry to the front and returns it. */
export function takeBest(start: i32, end: i32): i32 {
  const list = changetype<usize>(lists);
  let highest = i32x4.splat(NO_ENTRY);
  for (let index = start; index < end; index += 4) highest = i32x4.max_s(highest, v128.load(list + index * 4));
  highest = i32x4.max_s(highest, i32x4.shuffle(highest, highest, 2, 3, 0, 1));
  highest = i32x4.max_s(highest, i32x4.shuffle(highest, highest, 1, 0, 3, 2));
  const displaced = i32x4.splat(lists[start]);
  for (let index = start; index < end; index += 4) {
    const entries = v128.load(list + index * 4);
    v128.store(list + index * 4, v128.bitselect(displaced, entries, i32x4.eq(entries, highest)));
  }
  const best = i32x4.extract_lane(highest, 0);
  lists[start] = best;
  return best;
}

export function reward(side: i32, ply: i32, depth: i32, bestMove: i32, start: i32, end: i32): void {
  const amount = min(2048, 64 * (depth + 1) * (depth + 1));
  if (threatAt(bestMove, side) < Threat.FOUR) killers[ply] = bestMove;
  answers[side * CELLS + trail[ply + 1]] = i16(bestMove);
  nudge(side, bestMove, amount);
  for (let index = start; index < end; index++) {
    if ((lists[index] & CELL_MASK) !== bestMove) nudge(side, lists[index] & CELL_MASK, -amount);
  }
}

/** The further an entry already leans one way, the less it moves, so it stays within 2^14. */
function nudge(side: i32, cell: i32, amount: i32): void {
  const index = (side << CELL_BITS) | cell;
  history[index] += amount - ((history[index] * abs(amount)) >> 14);
}
