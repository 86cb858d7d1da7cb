// Deciding whether a side wins within so many of its moves. Unlike a playing search, this also proves that it cannot.
import { legalPoints, type Move, type Position } from '../../engine/index.js';
import { afterMove } from '../search/contract.js';

/** The attacker is the side to move in the position that the search was made for. */
export interface Exact {
  winsWithin(moves: number): boolean;
  /** Whether the attacker wins within `moves` by playing `move`, that one included. */
  winsBy(move: Move, moves: number): boolean;
  /** What `look` finds while the attacker's move and the defender's reply are on the board. */
  after<Result>(move: Move, reply: Move, look: () => Result): Result;
  /** The legal moves of any position, with those that a person would think of first. */
  naturalMoves(position: Position): Move[];
}

export class TooHard extends Error {}

const MOVES_PER_LOOK = 512;

/** Counts the moves that exact searches try, and throws `TooHard` once they are too many or time has run out. */
export class Budget {
  constructor(
    private left: number,
    private readonly outOfTime?: () => boolean,
  ) {}

  spend(): void {
    if (--this.left < 0 || (this.left % MOVES_PER_LOOK === 0 && this.outOfTime?.())) throw new TooHard();
  }
}

/** Tries every move by the rules themselves, so it suits any game that has few moves to choose from. */
export class PlainSearch implements Exact {
  readonly naturalMoves = legalPoints;

  constructor(
    private position: Position,
    private readonly budget: Budget,
  ) {}

  winsWithin(moves: number): boolean {
    // Most wins are quick ones, which a shallow look finds far sooner.
    if (moves > 1 && this.winsWithin(moves - 1)) return true;
    return moves > 0 && legalPoints(this.position).some((move) => this.winsBy(move, moves));
  }

  winsBy(move: Move, moves: number): boolean {
    const attacker = this.position.toMove;
    const wins = (next: () => boolean) => (): boolean => {
      const { result } = this.position;
      return result.status === 'playing' ? next() : result.status === 'win' && result.winner === attacker;
    };
    const fails = (reply: Move): boolean =>
      this.withMove(
        reply,
        wins(() => this.winsWithin(moves - 1)),
      );
    return this.withMove(
      move,
      wins(() => moves > 1 && legalPoints(this.position).every(fails)),
    );
  }

  after<Result>(move: Move, reply: Move, look: () => Result): Result {
    return this.withMove(move, () => this.withMove(reply, look));
  }

  private withMove<Result>(move: Move, look: () => Result): Result {
    this.budget.spend();
    const before = this.position;
    this.position = afterMove(before, move);
    const result = look();
    this.position = before;
    return result;
  }
}
