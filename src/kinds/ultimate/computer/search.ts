// Alpha-beta for Ultimate. Where it cuts a line short it gives an estimate, never a win, so every decided score is a proof.
import {
  DECIDED,
  type Finding,
  type SearchLimits,
  type SearchPosition,
  WIN,
} from '../../../computer/search/contract.js';
import { scramble } from '../../../computer/search/random.js';
import { TranspositionTable } from '../../../computer/search/table.js';
import { type Play, playAt, pointPlayed, UltimateBoard } from './board.js';
import { Evaluation, SCALE } from './evaluate.js';
import { PlayOrder } from './order.js';

const { LOWER, UPPER } = TranspositionTable;
const TABLE_BITS = { least: 10, most: 19 };
/** The depth that is stored for a position whose every line was followed to the end. */
const TO_THE_END = 255;
/** This near its depth, the search trusts an estimate that is enough, by this margin for each move left. */
const TRUSTED = { depth: 3, margin: 120 };
/** So large that it is never reached, and small enough for integer arithmetic. */
const NO_LIMIT = 2 ** 30 - 1;

const table = new TranspositionTable(TABLE_BITS.most);
const evaluation = new Evaluation();
const LOGARITHMS = Float64Array.from({ length: TO_THE_END + 1 }, (_, number) => Math.log(number));

export function search(position: SearchPosition, limits: SearchLimits): Finding {
  return new UltimateSearch(position, limits).run();
}

/** How much less deeply a move is searched at first, by its place in the order. */
function reduction(depth: number, place: number): number {
  return depth < 3 || place < 2 ? 0 : (0.5 + (LOGARITHMS[depth] * LOGARITHMS[place]) / 2) | 0;
}

class UltimateSearch {
  private readonly board: UltimateBoard;
  private readonly order: PlayOrder;
  private readonly noise: number;
  private readonly seed: number;
  private readonly mostNodes: number;
  private nodes = 0;
  /** How many lines were cut short. If a search adds none, its score is the truth. */
  private guesses = 0;
  private mayStop = false;
  private stopped = false;
  private rootPlay: Play = -1;

  constructor(
    private readonly position: SearchPosition,
    private readonly limits: SearchLimits,
  ) {
    const { barred = [], noise = 0, seed = 0, nodes = NO_LIMIT, remember } = limits;
    this.board = new UltimateBoard(position);
    this.order = new PlayOrder(this.board, barred.map(playAt));
    this.noise = noise;
    this.seed = scramble(seed);
    this.mostNodes = nodes;
    if (remember) table.nextSearch();
    else table.reset(Math.max(TABLE_BITS.least, Math.ceil(Math.log2(nodes))));
  }

  run(): Finding {
    const { board, limits, position } = this;
    const [side, last] = [position.toMove === 'x' ? 0 : 1, position.moves.at(-1)];
    const boards = last === undefined ? board.open : board.boardsAfter(playAt(last));
    if (limits.barred && this.order.list(side, boards, 0, -1) === 0) {
      return { move: limits.barred[0], score: -WIN, depth: 0, nodes: 0 };
    }
    let found = { score: 0, depth: 0, isExhaustive: false };
    while (found.depth < (limits.depth ?? TO_THE_END) && !found.isExhaustive && Math.abs(found.score) < DECIDED) {
      this.guesses = 0;
      const score = this.searchPlays(side, boards, found.depth + 1, 0, -WIN, WIN, this.rootPlay);
      if (this.stopped) break;
      found = { score, depth: found.depth + 1, isExhaustive: this.guesses === 0 };
      this.mayStop = true;
    }
    const expected = 1 / (1 + Math.exp(-found.score / SCALE));
    return { ...found, move: pointPlayed(this.rootPlay), nodes: this.nodes, expected };
  }

  /** The score for `side`, which may play in `boards`. */
  private search(side: number, boards: number, depth: number, ply: number, floor: number, ceiling: number): number {
    const { board } = this;
    if (this.shouldStop()) return 0;
    if (board.hasWon(1 - side)) return ply - WIN;
    if (board.winsIn(side, boards)) return WIN - ply - 1;
    const cannotWin = !board.mayWin(side);
    const cannotLose = !board.mayWin(1 - side);
    if ((cannotWin && (cannotLose || floor >= 0)) || (cannotLose && ceiling <= 0)) return 0;
    if (depth <= 0) return this.settle(side, boards, ply, floor, ceiling);

    const entry = table.find(board.hashWith(boards), board.lockWith(boards));
    if (entry >= 0 && table.depth(entry) >= depth) {
      const score = table.score(entry, ply);
      if (table.bound(entry) & (score >= ceiling ? LOWER : score <= floor ? UPPER : 0)) {
        if (table.depth(entry) < TO_THE_END) this.guesses++;
        return score;
      }
    }
    if (depth <= TRUSTED.depth && Math.abs(ceiling) < DECIDED) {
      const estimate = this.estimate(side, boards);
      if (estimate - TRUSTED.margin * depth >= ceiling) return this.guess(estimate);
    }
    return this.searchPlays(side, boards, depth, ply, floor, ceiling, entry < 0 ? -1 : table.move(entry));
  }

  /** Tries each play, beginning with `first`. The later ones need only be shown to be no better. */
  private searchPlays(
    side: number,
    boards: number,
    depth: number,
    ply: number,
    floor: number,
    ceiling: number,
    first: Play,
  ): number {
    const { board, order, guesses } = this;
    const count = order.list(side, boards, ply, first);
    let alpha = floor;
    let best = -WIN;
    let bestPlay = 0;
    for (let place = 0; place < count && alpha < ceiling; place++) {
      const play = order.take(ply, place, count);
      const less = board.takesBoard(play, side) ? 0 : reduction(depth, place);
      board.make(play, side);
      const next = board.boardsAfter(play);
      let score = place === 0 ? 0 : -this.search(1 - side, next, depth - 1 - less, ply + 1, -alpha - 1, -alpha);
      if (place === 0 || (score > alpha && (less > 0 || score < ceiling))) {
        score = -this.search(1 - side, next, depth - 1, ply + 1, -ceiling, -alpha);
      }
      board.unmake(play, side);
      if (this.stopped) return 0;
      order.learn(play, side, depth, score >= ceiling);
      if (score <= best) continue;
      best = score;
      bestPlay = play;
      alpha = Math.max(alpha, score);
      if (ply === 0) this.rootPlay = play;
    }
    // The first position's score may leave out barred moves, so it is not stored.
    if (ply === 0) return best;
    const bound = (best > floor ? LOWER : 0) | (best < ceiling ? UPPER : 0);
    const seen = this.guesses === guesses ? TO_THE_END : depth;
    table.store(board.hashWith(boards), board.lockWith(boards), seen, ply, best, bound, bestPlay);
    return best;
  }

  /** Past the search's depth, only the plays that take a board are followed. */
  private settle(side: number, boards: number, ply: number, floor: number, ceiling: number): number {
    const { board, order } = this;
    let best = this.guess(this.estimate(side, boards));
    const count = best < ceiling ? order.list(side, boards, ply, -1, true) : 0;
    for (let place = 0; place < count && best < ceiling; place++) {
      const play = order.take(ply, place, count);
      board.make(play, side);
      best = Math.max(
        best,
        -this.search(1 - side, board.boardsAfter(play), 0, ply + 1, -ceiling, -Math.max(floor, best)),
      );
      board.unmake(play, side);
    }
    return best;
  }

  private estimate(side: number, boards: number): number {
    const { board } = this;
    const error = ((scramble(board.lockWith(boards) ^ this.seed) >> 24) * this.noise) >> 7;
    const estimate = evaluation.of(board, side, boards) + error;
    return !board.mayWin(side) ? Math.min(0, estimate) : board.mayWin(1 - side) ? estimate : Math.max(0, estimate);
  }

  private guess(estimate: number): number {
    this.guesses++;
    return estimate;
  }

  private shouldStop(): boolean {
    this.nodes++;
    if (this.mayStop && (this.nodes >= this.mostNodes || (this.nodes % 2048 === 0 && this.limits.outOfTime?.()))) {
      this.stopped = true;
    }
    return this.stopped;
  }
}
