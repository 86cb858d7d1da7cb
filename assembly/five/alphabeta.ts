// Principal variation search. Moves are pruned only once one has been found that does not lose, and estimates never
// reach `DECIDED`, so a decided score rests on every listed defence having been refuted.
import { DECIDED, WIN } from '../../src/computer/search/scores';
import { CELLS, Danger, PASSED, Threat } from '../../src/kinds/gomoku/computer/five/codes';
import { CELL_BITS } from '../../src/kinds/gomoku/computer/five/network/layout';
import { isBanned } from './bans';
import { count, emptyCount, fiveCell, hash, isRenju, lock, place, remove, taken } from './board';
import { evaluate } from './evaluate';
import { dangerTo } from './moves';
import {
  CELL_MASK,
  killers,
  LIST_LENGTH,
  listMoves,
  MAX_PLY,
  reward,
  startOrdering,
  takeBest,
  trail,
} from './ordering';
import { boundOf, depthOf, findEntry, LOWER, moveOf, scoreOf, storeEntry, UPPER } from './table';
import { firstFour, glance, stonesTried, winByVcf } from './vcf';

/** The host's clock. */
declare function outOfTime(): bool;

/** Depths are in eighths of a move. */
const PLY = 8;
const NODES_PER_LOOK = 512;

// Margins are in points of score, and a `STEP` is added for each eighth of depth. All were tuned by self-play.
/** Near the horizon, a position this far below alpha is searched for a VCF only. */
const RAZOR_DEPTH = 20;
const RAZOR_BASE = 35;
const RAZOR_STEP = 12;
/** A position this far above beta is not searched. The base goes by the danger it is in. */
const FUTILITY_BASES = changetype<StaticArray<i32>>(memory.data<i32>([0, 25, 150]));
const FUTILITY_STEP = 7;
/** Moves that rank this far below the top one are not tried. */
const GAP_BASE = 150;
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
const BLOCK_BONUS = 5;
const DEFENCE_BONUS = 1;
const DEFENCE_HORIZON = -3;
const SINGULAR_DEPTH = 60;
const SINGULAR_MARGIN = 6;
/** Where the second best move falls short by this much more, the best gains this much more depth. */
const ONLY_MOVE_MARGIN = 100;
const ONLY_MOVE_BONUS = 5;
/** Unless a proof is wanted, a position in which this many moves have lost scores `-HOPELESS`, and the rest are skipped. */
const LOSSES_BASE = 18;
const LOSSES_PER_PLY = 6;
const HOPELESS = 8000;
/** Scores within this are ordinary estimates, which may be averaged. */
const ORDINARY = 3000;

/** By depth in moves, and by how many moves have been tried. */
const reductions = changetype<StaticArray<i8>>(memory.data(64 * 64));
/** By depth in moves: how many moves are tried. */
const moveLimits = changetype<StaticArray<i16>>(memory.data(64 * 2));
for (let depth = 0; depth < 64; depth++) {
  moveLimits[depth] = i16(3.4 + 0.9 * f64(depth) ** 1.4);
  for (let tried = 0; tried < 64; tried++) {
    reductions[depth * 64 + tried] = i8(Math.round(5.5 * Math.log(1 + depth) * Math.log(1 + tried)));
  }
}

export let nodes = 0;
let nextLook = 0;
let maxNodes = 0;
let mayStop = false;
export let stopped = false;
let rigorous = false;
let noise = 0;
let seed = 0;
export let rootMove = 0;
const isBarredAtRoot = changetype<StaticArray<bool>>(memory.data(CELLS));

/** The first four are those of `SearchLimits`. */
export function begin(
  mostNodes: i32,
  isRigorous: bool,
  mostNoise: i32,
  noiseSeed: i32,
  theirLast: i32,
  ownLast: i32,
): void {
  nodes = 0;
  nextLook = 0;
  maxNodes = mostNodes;
  mayStop = false;
  stopped = false;
  rigorous = isRigorous;
  noise = mostNoise;
  seed = noiseSeed;
  rootMove = 0;
  memory.fill(changetype<usize>(isBarredAtRoot), 0, CELLS);
  startOrdering(theirLast, ownLast);
}

export function barMove(cell: i32): void {
  isBarredAtRoot[cell] = true;
}

export function allowStop(): void {
  mayStop = true;
}

export function searchRoot(side: i32, depth: i32, alpha: i32, beta: i32): i32 {
  return search(side, depth * PLY, 0, alpha, beta, false);
}

function lookAtLimits(): void {
  nextLook = min(maxNodes, nodes + NODES_PER_LOOK);
  if (mayStop && (nodes >= maxNodes || outOfTime())) stopped = true;
}

function estimate(side: i32): i32 {
  return evaluate(side) + (((((lock() ^ seed) * 0x2c1b3c6d) >> 24) * noise) >> 7);
}

function winOr(otherwise: i32, side: i32, ply: i32): i32 {
  const win = winByVcf(side, ply);
  nodes += stonesTried;
  return win || otherwise;
}

/** `cut` is the expectation that a move will beat `beta`. */
function search(side: i32, depth: i32, ply: i32, alpha: i32, beta: i32, cut: bool): i32 {
  if (++nodes >= nextLook) lookAtLimits();
  if (stopped || emptyCount() === 0 || ply >= MAX_PLY) return 0;
  if (count(side, Threat.FIVE) > 0) return WIN - ply - 1;
  if (count(1 - side, Threat.FIVE) > 0) return block(side, depth, ply, alpha, beta, cut);
  if (ply === 0) {
    return tryMoves(side, depth, ply, alpha, beta, cut, dangerTo(side), rootMove === PASSED ? 0 : rootMove, 0, 0);
  }
  const win = glance(side, ply);
  if (win !== 0) return win;
  // Any quicker win would have shown at a glance.
  if (alpha >= WIN - ply - 5) return alpha;
  if (depth <= 0 && (depth <= DEFENCE_HORIZON || dangerTo(side) !== Danger.THREE)) {
    const score = estimate(side);
    return score >= beta ? score : winOr(score, side, ply);
  }

  const principal = beta - alpha > 1;
  const entry = findEntry(hash(side), lock());
  const known = entry < 0 ? 0 : scoreOf(entry, ply);
  const bound = entry < 0 ? 0 : boundOf(entry);
  const knownDepth = entry < 0 ? 0 : depthOf(entry) * 2 + 1;
  const knownMove = entry < 0 || taken[moveOf(entry)] ? 0 : moveOf(entry);
  if (bound & (known >= beta ? LOWER : known <= alpha ? UPPER : 0)) {
    const settled = known >= beta ? known > DECIDED : known < -DECIDED;
    if (settled || (!principal && knownDepth >= depth)) return known;
  }

  const danger = dangerTo(side);
  if (!principal && depth > 0) {
    let score = estimate(side);
    if (bound & (known > score ? LOWER : UPPER) && abs(known) < DECIDED) score = known;
    if (depth < RAZOR_DEPTH && score + RAZOR_BASE + RAZOR_STEP * depth < alpha) return winOr(score, side, ply);
    const margin = FUTILITY_BASES[danger] + FUTILITY_STEP * depth;
    if (score - margin >= beta && beta > -DECIDED) return score;
  }
  if (knownMove === 0) {
    const byVcf = winOr(0, side, ply);
    if (byVcf >= beta && byVcf !== 0) return byVcf;
    // The search goes on for a quicker win. A proof tries the VCF first, or pruning could drop it and store no win at all.
    const first = rigorous && byVcf !== 0 ? firstFour : 0;
    const reduced = depth > 3 * PLY ? depth - UNSEEN_REDUCTION : depth;
    return tryMoves(side, reduced, ply, alpha, beta, cut, danger, first, 0, 0);
  }

  // A move that is much better than all the others is searched deeper; several good ones are enough to cut off.
  let bonus = 0;
  if (depth >= SINGULAR_DEPTH && bound & LOWER && knownDepth >= depth - 3 * PLY && abs(known) < DECIDED) {
    const bar = known - ((SINGULAR_MARGIN * depth) >> 3);
    const second = tryMoves(side, depth >> 1, ply, bar - 1, bar, cut, danger, 0, 0, knownMove);
    if (second < bar) bonus = PLY + (!principal && second < bar - ONLY_MOVE_MARGIN ? ONLY_MOVE_BONUS : 0);
    else if (bar >= beta) return bar;
  }
  return tryMoves(side, depth, ply, alpha, beta, cut, danger, knownMove, bonus, 0);
}

function block(side: i32, depth: i32, ply: i32, alpha: i32, beta: i32, cut: bool): i32 {
  const cell = fiveCell(1 - side);
  const isBarred = ply === 0 && isBarredAtRoot[cell];
  if (count(1 - side, Threat.FIVE) > 1 || isBarred || isBanned(cell, side)) return -(WIN - ply - 2);
  trail[ply + 2] = cell;
  place(cell, side);
  const score = -search(1 - side, depth + BLOCK_BONUS, ply + 1, -beta, -alpha, !cut);
  remove(cell, side);
  return score;
}

/** Tries `first`, if it is a cell, with `bonus` more depth, and then the other moves but `barred`. */
function tryMoves(
  side: i32,
  depth: i32,
  ply: i32,
  floor: i32,
  beta: i32,
  cut: bool,
  danger: i32,
  first: i32,
  bonus: i32,
  barred: i32,
): i32 {
  const principal = beta - floor > 1;
  const start = (2 * ply + (barred === 0 ? 0 : 1)) * LIST_LENGTH;
  const wholeDepth = max(0, min(63, depth >> 3));
  const nextDepth = depth - PLY + (danger === Danger.THREE ? DEFENCE_BONUS : 0);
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
      gap = min(WIDEST_GAP, topRank - (entry >> CELL_BITS));
      if (cell === first || cell === barred) continue;
      const mayPrune = best > -DECIDED && (ply > 0 || depth > PLY);
      const pruningDepth = ply > 0 ? depth : depth + ROOT_BREADTH;
      if (
        mayPrune &&
        (tried >= moveLimits[min(63, max(0, pruningDepth >> 3))] || gap > GAP_BASE + GAP_STEP * pruningDepth)
      )
        break;
      if (!mayPrune && ply > 0 && !rigorous && tried >= LOSSES_BASE + LOSSES_PER_PLY * wholeDepth) {
        best = -HOPELESS;
        break;
      }
    }
    if (isBanned(cell, side) || (ply === 0 && isBarredAtRoot[cell])) continue;

    const full = nextDepth + (cell === first ? bonus : 0);
    let reduction = 0;
    if (tried > 0 && depth >= 2 * PLY) {
      reduction = reductions[wholeDepth * 64 + min(63, tried)] + ((gap * GAP_REDUCTION) >> 8);
      reduction = min(full - 1, reduction + (cut ? CUT_REDUCTION : principal ? -PRINCIPAL_BONUS : 0));
    }
    trail[ply + 2] = cell;
    place(cell, side);
    let score = alpha + 1;
    if (reduction > 0) score = -search(1 - side, full - reduction, ply + 1, -1 - alpha, -alpha, true);
    if (score > alpha && (tried > 0 || !principal)) {
      score = -search(1 - side, full, ply + 1, -1 - alpha, -alpha, !cut);
    }
    if (score > alpha && principal && (tried === 0 || score < beta)) {
      score = -search(1 - side, full, ply + 1, -beta, -alpha, false);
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
  // A shallow search overstates by how much it beats beta.
  if (!principal && best >= beta && best < ORDINARY && beta > -ORDINARY) {
    best = (best * (wholeDepth + 1) + beta) / (wholeDepth + 2);
  }
  if (best < -DECIDED && best < beta) {
    const score = lastResort(side, depth, ply, floor, beta, danger, tried);
    if (ply === 0 && !stopped && score > max(floor, -DECIDED) && rigorous && isRenju) rootMove = PASSED;
    best = max(best, score);
  }
  if (best >= beta && bestMove !== 0) reward(side, ply, wholeDepth, bestMove, start, index);
  const bound = (best > floor ? LOWER : 0) | (best < beta ? UPPER : 0);
  if (!stopped) storeEntry(hash(side), lock(), max(0, depth >> 1), ply, best, bound, bestMove || first);
  return best;
}

/** The score of a position in which every listed move loses, or there is none. */
function lastResort(side: i32, depth: i32, ply: i32, alpha: i32, beta: i32, danger: i32, tried: i32): i32 {
  const mayPass = rigorous && isRenju;
  if (mayPass && trail[ply + 1] === PASSED) return 0;
  if (danger === Danger.THREE) return -(WIN - ply - 4);
  if (!mayPass) return tried === 0 ? 0 : -WIN;
  trail[ply + 2] = PASSED;
  // The opponent can answer a pass with another, which draws.
  return min(0, -search(1 - side, depth - PLY, ply + 1, -beta, -alpha, false));
}
