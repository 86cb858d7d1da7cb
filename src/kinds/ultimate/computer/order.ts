// The order in which the search tries its plays.
import { PLAYS, type Play, type UltimateBoard } from './board.js';
import { FREE, lowestIn, TAKING } from './patterns.js';

const MOST_MOVES = 81;
const PLAY_BITS = 8;
const HISTORY_BITS = 11;
const MOST_HISTORY = 1 << HISTORY_BITS;
/** A play is `generous` if it lets the opponent choose a board, or take one. */
const RANKS = { first: 1 << 20, takesBoard: 2 * MOST_HISTORY, generous: -MOST_HISTORY };

/** For each ply, plays packed with their rank above them. */
const lists = new Int32Array(MOST_MOVES * (MOST_MOVES + 1));

export class PlayOrder {
  /** By `2 * play + side`: how well it has lately done at refuting lines. */
  private readonly history = new Int32Array(2 * PLAYS);

  /** `barred` are left out at ply 0. */
  constructor(
    private readonly board: UltimateBoard,
    private readonly barred: readonly Play[],
  ) {}

  /** Lists the plays in `boards` for a ply, and returns how many there are. */
  list(side: number, boards: number, ply: number, first: Play, onlyTaking = false): number {
    const { patterns, open } = this.board;
    let count = 0;
    for (let left = boards; left !== 0; left &= left - 1) {
      const board = lowestIn(left);
      const taking = TAKING[2 * patterns[board] + side];
      for (let cells = onlyTaking ? taking : FREE[patterns[board]]; cells !== 0; cells &= cells - 1) {
        const cell = lowestIn(cells);
        const play = 16 * board + cell;
        if (ply === 0 && this.barred.includes(play)) continue;
        let rank = play === first ? RANKS.first : this.history[2 * play + side];
        if ((taking >> cell) & 1) rank += RANKS.takesBoard;
        if (((open >> cell) & 1) === 0 || TAKING[2 * patterns[cell] + 1 - side] !== 0) rank += RANKS.generous;
        lists[ply * MOST_MOVES + count++] = (rank << PLAY_BITS) | play;
      }
    }
    return count;
  }

  /** The best of a ply's `count` plays, once `taken` of them have been taken. */
  take(ply: number, taken: number, count: number): Play {
    const [start, end] = [ply * MOST_MOVES + taken, ply * MOST_MOVES + count];
    let best = start;
    for (let index = start + 1; index < end; index++) if (lists[index] > lists[best]) best = index;
    const entry = lists[best];
    lists[best] = lists[start];
    return entry & ((1 << PLAY_BITS) - 1);
  }

  /** Moves a play's history towards a limit, so that old lessons fade. */
  learn(play: Play, side: number, depth: number, hasRefuted: boolean): void {
    const step = Math.min(8 * (hasRefuted ? depth * depth : depth), MOST_HISTORY);
    const known = this.history[2 * play + side];
    this.history[2 * play + side] = known + (hasRefuted ? step : -step) - ((known * step) >> HISTORY_BITS);
  }
}
