// The order in which the search tries moves: the learnt ranking, adjusted by what has worked in this search.
import { board } from './board.js';
import { Danger, moves } from './moves.js';
import { network } from './network/index.js';
import { CELL_BITS as BITS } from './network/layout.js';
import { Threat } from './threats.js';

const { threatAt, isRenju, stoneCount } = board;
const { listNearby, listAll, listDefences } = moves;
/** For each ply, cells packed with their rank above them. Each ply has a second list for its singular test. */
const { lists, rank } = network;
const { FOUR } = Threat;
const { THREE } = Danger;

const MAX_PLY = 120;
const LIST_LENGTH = 512;
const CELL_BITS = BITS;
const CELL_MASK = (1 << CELL_BITS) - 1;
const HISTORY_SHIFT = 6;
const KILLER_BONUS = 40;
/** The network thinks little of a bare four, but many a proof starts with one. */
const FOUR_BONUS = 80;

/** The moves that led here: the one into ply n is at n + 1. */
const trail = new Int32Array(MAX_PLY + 3);
/** By ply: the last move, other than a four, that cut the search off. */
const killers = new Int32Array(MAX_PLY + 3);
/** By side and cell: how often the move has lately been the best, against how often it was tried in vain. */
const history = new Int32Array(2 << CELL_BITS);

function begin(theirLast: number, ownLast: number): void {
  trail[0] = ownLast;
  trail[1] = theirLast;
  killers.fill(0);
  history.fill(0);
}

/** Returns where the list ends. */
function listMoves(side: number, ply: number, danger: number, rigorous: boolean, start: number): number {
  let end = start;
  // In Renju any stone might stop a three, by changing what is banned.
  if (danger === THREE && !(rigorous && isRenju())) end = listDefences(side, lists, start);
  else end = rigorous ? listAll(lists, start) : listNearby(lists, start);
  rank(stoneCount(), side, start, end, trail[ply + 1], trail[ply]);
  for (let index = start; index < end; index++) {
    const cell = lists[index] & CELL_MASK;
    const lately = (history[(side << CELL_BITS) | cell] >> HISTORY_SHIFT) + (cell === killers[ply] ? KILLER_BONUS : 0);
    lists[index] += (lately + (rigorous && threatAt(cell, side) >= FOUR ? FOUR_BONUS : 0)) << CELL_BITS;
  }
  return end;
}

/** Every empty cell, or with `danger` those that the search would try, with the network's rank. Not for use in a search. */
function rankedCells(
  side: number,
  theirLast: number,
  ownLast: number,
  danger?: number,
): { cell: number; rank: number }[] {
  const end = danger === THREE ? listDefences(side, lists, 0) : (danger === undefined ? listAll : listNearby)(lists, 0);
  rank(stoneCount(), side, 0, end, theirLast, ownLast);
  return Array.from(lists.subarray(0, end), (entry) => ({ cell: entry & CELL_MASK, rank: entry >> CELL_BITS }));
}

/** Swaps the highest entry to the front and returns it. */
function takeBest(start: number, end: number): number {
  let bestIndex = start;
  let best = lists[start];
  for (let index = start + 1; index < end; index++) {
    if (lists[index] > best) {
      best = lists[index];
      bestIndex = index;
    }
  }
  lists[bestIndex] = lists[start];
  lists[start] = best;
  return best;
}

function reward(side: number, ply: number, depth: number, bestMove: number, start: number, end: number): void {
  const amount = Math.min(2048, 64 * (depth + 1) * (depth + 1));
  if (threatAt(bestMove, side) < FOUR) killers[ply] = bestMove;
  nudge(side, bestMove, amount);
  for (let index = start; index < end; index++) {
    if ((lists[index] & CELL_MASK) !== bestMove) nudge(side, lists[index] & CELL_MASK, -amount);
  }
}

/** The further an entry already leans one way, the less it moves, so it stays within 2^14. */
function nudge(side: number, cell: number, amount: number): void {
  const index = (side << CELL_BITS) | cell;
  history[index] += amount - ((history[index] * Math.abs(amount)) >> 14);
}

export const ordering = {
  MAX_PLY,
  LIST_LENGTH,
  CELL_BITS,
  CELL_MASK,
  trail,
  killers,
  begin,
  listMoves,
  rankedCells,
  takeBest,
  reward,
};
