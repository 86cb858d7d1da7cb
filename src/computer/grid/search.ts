// Alpha-beta for lines of any length. No move that could matter is pruned, so every decided score is a proof.
import type { Point, Position, Rules, Side } from '../../engine/index.js';
import { DECIDED, type Finding, type SearchLimits, type SearchPosition, WIN } from '../search/contract.js';
import { createRandom, scramble } from '../search/random.js';
import { TranspositionTable } from '../search/table.js';
import { GridBoard, POINT_BITS } from './board.js';

const { LOWER, UPPER } = TranspositionTable;
const POINT_MASK = (1 << POINT_BITS) - 1;
const FIRST = 1 << 20;
const MAX_DEPTH = 60;
const MAX_ESTIMATE = 20_000;
/** Deep enough for an open three to become five. */
const EARLY_DEPTH = 2;

const table = new TranspositionTable(18);

export function searchGrid(position: SearchPosition, limits: SearchLimits): Finding {
  return new GridSearch(position, limits).run();
}

/** Whether the whole game tree is searched, so that a score of 0 is a proved draw. */
export function isSolvable(rules: Rules): boolean {
  return rules.size <= 4;
}

/** It knows no bans or overlines, so it is right only for a game's first few moves. Safe on the event loop. */
export function isLostEarly(position: Position, side: Side): boolean {
  const { rules, moves, toMove } = position;
  // Nothing is forced until a player is two stones short of a line.
  if (moves.length < 2 * (rules.line - 2) - 1) return false;
  const { score } = searchGrid(position, { rigorous: true, depth: isSolvable(rules) ? undefined : EARLY_DEPTH });
  return toMove === side ? score < -DECIDED : score > DECIDED;
}

class GridSearch {
  private readonly board: GridBoard;
  /** For each ply, moves packed with their rank above them. */
  private readonly lists: Int32Array;
  /** Seeded factors on the rank of first moves, which choose among equally good ones. */
  private readonly whims: number[];
  private nodes = 0;
  private mayStop = false;
  private stopped = false;
  private rootMove: Point = -1;

  constructor(
    private readonly position: SearchPosition,
    private readonly limits: SearchLimits,
  ) {
    const random = createRandom(limits.seed ?? 0);
    const points = position.cells.length;
    this.board = new GridBoard(position);
    table.reset(points + 1);
    this.lists = new Int32Array(points * (points + 1));
    this.whims = position.cells.map(() => 1 + (limits.noise ? 1.5 * random() : 0));
  }

  run(): Finding {
    const { board, limits, position } = this;
    const side = position.toMove === 'x' ? 0 : 1;
    if (board.threats[side] > 0) return { move: board.winningPoint(side), score: WIN - 1, depth: 1, nodes: 1 };
    const lastDepth = Math.min(limits.depth ?? MAX_DEPTH, board.empty);
    const found: Finding = { move: board.taken.indexOf(0), score: 0, depth: 0, nodes: 0 };
    for (let depth = isSolvable(position.rules) ? lastDepth : 1; depth <= lastDepth; depth++) {
      const score = this.search(side, depth, 0, -WIN, WIN);
      if (this.stopped) break;
      if (this.rootMove >= 0) found.move = this.rootMove;
      found.score = score;
      found.depth = depth;
      if (Math.abs(score) > DECIDED || (board.threats[1 - side] > 0 && !limits.rigorous)) break;
      this.mayStop = true;
    }
    return { ...found, nodes: this.nodes, isExhaustive: found.depth >= board.empty };
  }

  private search(side: number, depth: number, ply: number, floor: number, ceiling: number): number {
    const { board } = this;
    if (this.shouldStop() || board.empty === 0) return 0;
    if (board.threats[side] > 0) return WIN - ply - 1;
    const forced = board.threats[1 - side] > 0;

    // Erdős and Selfridge: a side whose potential is below these bounds can be kept from ever making a line.
    const cannotWin = board.potential[side] < 1 << (board.line - 1);
    const cannotLose = board.potential[1 - side] < 1 << board.line;
    if (ply > 0 && ((cannotWin && (cannotLose || floor >= 0)) || (cannotLose && ceiling <= 0))) return 0;
    if (depth <= 0 && !forced) {
      const estimate = this.estimate(side);
      return cannotWin ? Math.min(0, estimate) : cannotLose ? Math.max(0, estimate) : estimate;
    }

    const entry = table.find(board.hash, board.lock);
    if (entry >= 0 && ply > 0 && table.depth(entry) >= depth) {
      const score = table.score(entry, ply);
      if (table.bound(entry) & (score >= ceiling ? LOWER : score <= floor ? UPPER : 0)) return score;
    }

    const start = ply * board.taken.length;
    const end = this.listMoves(side, ply, entry < 0 ? -1 : table.move(entry));
    if (end === start) return ply === 0 && forced ? -(WIN - 2) : 0;
    let alpha = floor;
    let best = -WIN;
    let bestMove = 0;
    for (let index = start; index < end && alpha < ceiling; index++) {
      const point = this.takeBest(index, end);
      board.change(point, side, 1);
      const score = -this.search(1 - side, forced ? depth : depth - 1, ply + 1, -ceiling, -alpha);
      board.change(point, side, -1);
      if (this.stopped) return 0;
      if (score <= best) continue;
      best = score;
      bestMove = point;
      alpha = Math.max(alpha, score);
    }
    if (ply === 0) this.rootMove = bestMove;
    const bound = (best > floor ? LOWER : 0) | (best < ceiling ? UPPER : 0);
    table.store(board.hash, board.lock, depth, ply, best, bound, bestMove);
    return best;
  }

  private estimate(side: number): number {
    const { promise, worth, lock } = this.board;
    const { noise = 0, seed = 0 } = this.limits;
    // The longer the line, the less a first stone is worth, and the error shrinks with it.
    const error = ((scramble(lock ^ seed) >> 24) * noise * worth[1]) >> 11;
    return Math.max(-MAX_ESTIMATE, Math.min(MAX_ESTIMATE, 3 * promise[side] - 2 * promise[1 - side] + error));
  }

  /** Returns where the ply's list ends. Points that lie in no open window are left out, as any other is as good. */
  private listMoves(side: number, ply: number, first: Point): number {
    const { board, lists } = this;
    const barred = ply === 0 ? this.limits.barred : undefined;
    let end = ply * board.taken.length;
    if (board.threats[1 - side] > 0) {
      lists[end] = board.winningPoint(1 - side);
      return barred?.includes(lists[end]) ? end : end + 1;
    }
    for (let point = 0; point < board.taken.length; point++) {
      const appeal = board.taken[point] || barred?.includes(point) ? 0 : board.appeal(point, side);
      if (appeal === 0) continue;
      const rank = point === first ? FIRST : ply === 0 ? appeal * this.whims[point] : appeal;
      lists[end++] = (rank << POINT_BITS) | point;
    }
    return end;
  }

  private takeBest(start: number, end: number): Point {
    const { lists } = this;
    let best = start;
    for (let index = start + 1; index < end; index++) if (lists[index] > lists[best]) best = index;
    const entry = lists[best];
    lists[best] = lists[start];
    return entry & POINT_MASK;
  }

  private shouldStop(): boolean {
    const { nodes = Infinity, outOfTime } = this.limits;
    this.nodes++;
    if (this.mayStop && (this.nodes >= nodes || (this.nodes % 512 === 0 && outOfTime?.()))) this.stopped = true;
    return this.stopped;
  }
}
