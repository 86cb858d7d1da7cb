// Principal variation search. Moves are pruned only once one has been found that does not lose, and estimates never
// reach `DECIDED`, so a decided score rests on every listed defence having been refuted.
// Scores are negated as `0 - x`: `-x` can give -0, which would push V8 from integers to floating point.

import { DECIDED as DECIDED_SCORE, type SearchLimits, WIN as WIN_SCORE } from '../../../../computer/search/contract.js';
import { TranspositionTable } from '../../../../computer/search/table.js';
import { PASS } from '../../../../engine/index.js';
import { isBanned } from './bans.js';
import { board } from './board.js';
import { evaluate } from './evaluate.js';
import { Danger, moves } from './moves.js';
import { ordering } from './ordering.js';
import { Threat } from './threats.js';
import { vcf } from './vcf.js';

const { taken, count, place, remove, fiveCell, hash, lock, empty, isRenju } = board;
const { dangerTo } = moves;
const { MAX_PLY, LIST_LENGTH, CELL_BITS, CELL_MASK, trail, killers, listMoves, takeBest, reward } = ordering;
const { glance, winByVcf, stonesTried } = vcf;
const { LOWER, UPPER } = TranspositionTable;
const { FIVE } = Threat;
const { THREE } = Danger;
const WIN = WIN_SCORE;
const DECIDED = DECIDED_SCORE;

/** Depths are in eighths of a move. */
const PLY = 8;
const NODES_PER_LOOK = 512;
/** In `trail`, a cell in the margin. */
const PASSED = 1;

// Margins are in points of score, and a `STEP` is added for each eighth of depth. All were tuned by self-play.
/** Near the horizon, a position this far below alpha is searched for a VCF only. */
const RAZOR_DEPTH = 20;
const RAZOR_BASE = 35;
const RAZOR_STEP = 12;
/** A position this far above beta is not searched. The base goes by the danger it is in. */
const FUTILITY_BASES = Int32Array.of(0, 25, 150);
const FUTILITY_STEP = 7;
/** Moves that rank this far below the top one are not tried. */
const GAP_BASE = 115;
const GAP_STEP = 8;
/** The first move is chosen from as many as would be tried at this much more depth, and at first from all. */
const ROOT_BREADTH = 16;
/** The same gap also costs depth: this many eighths for every 256 of rank. */
const GAP_REDUCTION = 14;
/** A wider gap than this says no more about a move, and must not hide it for ever. */
const WIDEST_GAP = 450;
const CUT_REDUCTION = 8;
const PRINCIPAL_BONUS = 9;
/** For a position that no earlier search has left a move for. */
const UNSEEN_REDUCTION = 6;
/** Forced replies cost little: a block gains depth, and a three just short of the horizon is still answered. */
const BLOCK_BONUS = 2;
const DEFENCE_BONUS = 1;
const DEFENCE_HORIZON = -3;
const SINGULAR_DEPTH = 60;
const SINGULAR_MARGIN = 6;
/** Unless a proof is wanted, a position in which this many moves have lost scores `-HOPELESS`, and the rest are skipped. */
const LOSSES_BASE = 18;
const LOSSES_PER_PLY = 6;
const HOPELESS = 8000;

/** By depth in moves, and by how many moves have been tried. */
const REDUCTIONS = Int8Array.from({ length: 64 * 64 }, (_, index) =>
  Math.round(5.5 * Math.log(1 + (index >> 6)) * Math.log(1 + (index & 63))),
);
/** By depth in moves: how many moves are tried. */
const MOVE_LIMITS = Int16Array.from({ length: 64 }, (_, depth) => 3.4 + 0.9 * depth ** 1.4);

const table = new TranspositionTable(20);

let nodes = 0;
let nextLook = 0;
let maxNodes = 0;
let outOfTime: SearchLimits['outOfTime'];
let mayStop = false;
let stopped = false;
let rigorous = false;
let noise = 0;
let seed = 0;
let rootMove = 0;
let barredAtRoot: readonly number[] = [];

function begin(limits: SearchLimits, theirLast: number, ownLast: number): void {
  nodes = 0;
  nextLook = 0;
  maxNodes = Math.min(limits.nodes ?? Infinity, 2 ** 30) | 0;
  outOfTime = limits.outOfTime;
  mayStop = false;
  stopped = false;
  rigorous = limits.rigorous ?? false;
  noise = limits.noise ?? 0;
  seed = (limits.seed ?? 0) | 0;
  rootMove = 0;
  barredAtRoot = limits.barred?.map((move) => (move === PASS ? PASSED : board.cellOf(move))) ?? [];
  ordering.begin(theirLast, ownLast);
}

function lookAtLimits(): void {
  nextLook = Math.min(maxNodes, nodes + NODES_PER_LOOK);
  if (mayStop && (nodes >= maxNodes || outOfTime?.())) stopped = true;
}

function estimate(side: number): number {
  return evaluate(side) + (((Math.imul(lock() ^ seed, 0x2c1b3c6d) >> 24) * noise) >> 7);
}

function winOr(otherwise: number, side: number, ply: number): number {
  const win = winByVcf(side, ply);
  nodes += stonesTried();
  return win || otherwise;
}

/** `cut` is the expectation that a move will beat `beta`. */
function search(side: number, depth: number, ply: number, alpha: number, beta: number, cut: boolean): number {
  if (++nodes >= nextLook) lookAtLimits();
  if (stopped || empty() === 0 || ply >= MAX_PLY) return 0;
  if (count(side, FIVE) > 0) return WIN - ply - 1;
  if (count(1 - side, FIVE) > 0) return block(side, depth, ply, alpha, beta, cut);
  if (ply === 0) {
    return tryMoves(side, depth, ply, alpha, beta, cut, dangerTo(side), rootMove === PASSED ? 0 : rootMove, 0, 0);
  }
  const win = glance(side, ply);
  if (win !== 0) return win;
  // Any quicker win would have shown at a glance.
  if (alpha >= WIN - ply - 5) return alpha;
  if (depth <= 0 && (depth <= DEFENCE_HORIZON || dangerTo(side) !== THREE)) {
    const score = estimate(side);
    return score >= beta ? score : winOr(score, side, ply);
  }

  const principal = beta - alpha > 1;
  const entry = table.find(hash(side), lock());
  const known = entry < 0 ? 0 : table.score(entry, ply);
  const bound = entry < 0 ? 0 : table.bound(entry);
  const knownDepth = entry < 0 ? 0 : table.depth(entry) * 2 + 1;
  const knownMove = entry < 0 || taken[table.move(entry)] !== 0 ? 0 : table.move(entry);
  if (bound & (known >= beta ? LOWER : known <= alpha ? UPPER : 0)) {
    const settled = known >= beta ? known > DECIDED : known < -DECIDED;
    if (settled || (!principal && knownDepth >= depth)) return known;
  }

  const danger = dangerTo(side);
  if (!principal && depth > 0) {
    let score = estimate(side);
    if (bound & (known > score ? LOWER : UPPER) && Math.abs(known) < DECIDED) score = known;
    if (depth < RAZOR_DEPTH && score + RAZOR_BASE + RAZOR_STEP * depth < alpha) return winOr(score, side, ply);
    const margin = FUTILITY_BASES[danger] + FUTILITY_STEP * depth;
    if (score - margin >= beta && beta > -DECIDED) return score;
  }
  if (knownMove === 0) {
    const byVcf = winOr(0, side, ply);
    if (byVcf >= beta && byVcf !== 0) return byVcf;
    return tryMoves(side, depth > 3 * PLY ? depth - UNSEEN_REDUCTION : depth, ply, alpha, beta, cut, danger, 0, 0, 0);
  }

  // A move that is much better than all the others is searched deeper; several good ones are enough to cut off.
  let bonus = 0;
  if (depth >= SINGULAR_DEPTH && bound & LOWER && knownDepth >= depth - 3 * PLY && Math.abs(known) < DECIDED) {
    const bar = known - ((SINGULAR_MARGIN * depth) >> 3);
    const second = tryMoves(side, depth >> 1, ply, bar - 1, bar, cut, danger, 0, 0, knownMove);
    if (second < bar) bonus = PLY;
    else if (bar >= beta) return bar;
  }
  return tryMoves(side, depth, ply, alpha, beta, cut, danger, knownMove, bonus, 0);
}

function block(side: number, depth: number, ply: number, alpha: number, beta: number, cut: boolean): number {
  const cell = fiveCell(1 - side);
  const isBarred = ply === 0 && barredAtRoot.includes(cell);
  if (count(1 - side, FIVE) > 1 || isBarred || isBanned(cell, side)) return -(WIN - ply - 2);
  trail[ply + 2] = cell;
  place(cell, side);
  const score = 0 - search(1 - side, depth + BLOCK_BONUS, ply + 1, 0 - beta, 0 - alpha, !cut);
  remove(cell, side);
  return score;
}

/** Tries `first`, if it is a cell, with `bonus` more depth, and then the other moves but `barred`. */
function tryMoves(
  side: number,
  depth: number,
  ply: number,
  floor: number,
  beta: number,
  cut: boolean,
  danger: number,
  first: number,
  bonus: number,
  barred: number,
): number {
  const principal = beta - floor > 1;
  const start = (2 * ply + (barred === 0 ? 0 : 1)) * LIST_LENGTH;
  const wholeDepth = Math.max(0, Math.min(63, depth >> 3));
  const nextDepth = depth - PLY + (danger === THREE ? DEFENCE_BONUS : 0);
  let alpha = floor;
  let best = -WIN;
  let bestMove = 0;
  let tried = 0;
  let topRank = 0;
  let end = start;
  let index = first === 0 ? start : start - 1;
  killers[ply + 2] = 0;

  for (; alpha < beta; index++) {
    let cell = first;
    let gap = 0;
    if (index >= start) {
      // The list is made only now, as the first move often makes it needless.
      if (index === start) end = listMoves(side, ply, danger, rigorous, start);
      if (index === end) break;
      const entry = takeBest(index, end);
      cell = entry & CELL_MASK;
      if (index === start) topRank = entry >> CELL_BITS;
      gap = Math.min(WIDEST_GAP, topRank - (entry >> CELL_BITS));
      if (cell === first || cell === barred) continue;
      const mayPrune = best > -DECIDED && (ply > 0 || depth > PLY);
      const pruningDepth = ply > 0 ? depth : depth + ROOT_BREADTH;
      if (
        mayPrune &&
        (tried >= MOVE_LIMITS[Math.min(63, Math.max(0, pruningDepth >> 3))] || gap > GAP_BASE + GAP_STEP * pruningDepth)
      )
        break;
      if (!mayPrune && ply > 0 && !rigorous && tried >= LOSSES_BASE + LOSSES_PER_PLY * wholeDepth) {
        best = -HOPELESS;
        break;
      }
    }
    if (isBanned(cell, side) || (ply === 0 && barredAtRoot.includes(cell))) continue;

    const full = nextDepth + (cell === first ? bonus : 0);
    let reduction = 0;
    if (tried > 0 && depth >= 2 * PLY) {
      reduction = REDUCTIONS[wholeDepth * 64 + Math.min(63, tried)] + ((gap * GAP_REDUCTION) >> 8);
      reduction = Math.min(full - 1, reduction + (cut ? CUT_REDUCTION : principal ? -PRINCIPAL_BONUS : 0));
    }
    trail[ply + 2] = cell;
    place(cell, side);
    let score = alpha + 1;
    if (reduction > 0) score = 0 - search(1 - side, full - reduction, ply + 1, -1 - alpha, 0 - alpha, true);
    if (score > alpha && (tried > 0 || !principal)) {
      score = 0 - search(1 - side, full, ply + 1, -1 - alpha, 0 - alpha, !cut);
    }
    if (score > alpha && principal && (tried === 0 || score < beta)) {
      score = 0 - search(1 - side, full, ply + 1, 0 - beta, 0 - alpha, false);
    }
    remove(cell, side);
    if (stopped) return 0;
    tried++;
    if (score <= best) continue;
    best = score;
    if (score > alpha) {
      alpha = score;
      bestMove = cell;
      if (ply === 0) rootMove = cell;
    }
  }

  if (barred !== 0) return best;
  if (best < -DECIDED && best < beta) {
    const score = lastResort(side, depth, ply, floor, beta, danger, tried);
    if (ply === 0 && !stopped && score > Math.max(floor, -DECIDED) && rigorous && isRenju()) rootMove = PASSED;
    best = Math.max(best, score);
  }
  if (best >= beta && bestMove !== 0) reward(side, ply, wholeDepth, bestMove, start, index);
  const bound = (best > floor ? LOWER : 0) | (best < beta ? UPPER : 0);
  if (!stopped) table.store(hash(side), lock(), Math.max(0, depth >> 1), ply, best, bound, bestMove || first);
  return best;
}

/** The score of a position in which every listed move loses, or there is none. */
function lastResort(
  side: number,
  depth: number,
  ply: number,
  alpha: number,
  beta: number,
  danger: number,
  tried: number,
): number {
  const mayPass = rigorous && isRenju();
  if (mayPass && trail[ply + 1] === PASSED) return 0;
  if (danger === THREE) return -(WIN - ply - 4);
  if (!mayPass) return tried === 0 ? 0 : -WIN;
  trail[ply + 2] = PASSED;
  // The opponent can answer a pass with another, which draws.
  return Math.min(0, 0 - search(1 - side, depth - PLY, ply + 1, 0 - beta, 0 - alpha, false));
}

export const alphabeta = {
  PASSED,
  table,
  begin,
  searchRoot: (side: number, depth: number, alpha: number, beta: number): number =>
    search(side, depth * PLY, 0, alpha, beta, false),
  allowStop: (): void => {
    mayStop = true;
  },
  stopped: (): boolean => stopped,
  nodes: (): number => nodes,
  rootMove: (): number => rootMove,
};
