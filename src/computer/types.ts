import type { ColourChoice, Move, OpeningTask, Rules, Side } from '../engine/index.js';
import type { Tactic } from './coach/tactics.js';
import type { Level } from './levels/levels.js';

export interface Turn {
  rules: Rules;
  moves: readonly Move[];
  level: Level;
  /** One seed may serve a whole game: it is mixed with the move number. */
  seed: number;
}

export type OpeningChoice =
  /** A stone, a pick, or a whole set of fifth moves. */
  | { type: 'moves'; moves: readonly Move[] }
  | { type: 'choose'; choice: ColourChoice }
  | { type: 'swap' }
  | { type: 'declare'; count: number };

export interface Evaluation extends Proof {
  /** The share of the points that the side to move can expect, from 0 to 1. Known only for five in a row. */
  expected: number | null;
}

export interface Hint {
  move: Move;
  reason: 'wins' | 'forced-win' | 'blocks-threat' | 'holds-draw' | 'best' | 'hardest' | 'lost';
  makes: Tactic | null;
  blocks: Tactic | null;
  /** In a lost position, the latest chance: how many moves to keep, and a move that then holds. */
  wayBack: { played: number; move: Move } | null;
}

export interface ReviewedGame {
  rules: Rules;
  moves: readonly Move[];
  /** How many first moves are not judged. */
  fixed?: number;
  /** Null for a draw. Missing if the game has no result, or none that is known. */
  winner?: Side | null;
}

export interface Mistake {
  /** An index into the game's moves. The last two kinds are about the final position, and have the number of moves. */
  index: number;
  /**
   * - `losing-move`: the opponent has a win after it, and `better` holds.
   * - `already-lost`: the earliest move after which the opponent is known to have a win, when no other move holds.
   * - `quick-loss`: in a lost position it allows a short win, and `better` only a longer one.
   * - `missed-win`: `better` wins, and the move played does not. If the line is one or three moves, the one played may still win later.
   * - `unused-win`: the game was resigned, lost on time or drawn by a side that had a win.
   * - `lost-as-given`: the game was lost before the loser had made a free move.
   */
  kind: 'losing-move' | 'already-lost' | 'quick-loss' | 'missed-win' | 'unused-win' | 'lost-as-given';
  /** Every win is proved. This says whether the rest is, or only means that a search found nothing. */
  isProved: boolean;
  /** Never the move that was played. */
  better: Move | null;
  /** By the search's estimate, the position is lost after `better` too. */
  looksLost?: boolean;
  /**
   * The forced win. It starts after the move for the first three kinds, and is empty if that move was banned.
   * For the others it starts from the position at `index`.
   */
  line: Move[];
}

export interface Review {
  exact: boolean;
  mistakes: Mistake[];
}

export interface Proof {
  /** For the side to move. `open` means that nothing was proved. */
  outcome: 'win' | 'loss' | 'draw' | 'open';
  /** A win or a loss, to the end of the game. Otherwise only the move that looked best. */
  line: Move[];
}

export interface Computer {
  /** The move when it takes only a moment, else null. Safe on the event loop. */
  instantMove(turn: Turn): Move | null;
  /** Rejects with a `ComputerFault` if its worker died; the pool replaces the worker, so the call can be repeated. */
  think(turn: Turn): Promise<Move>;
  thinkInOpening(turn: Turn, task: OpeningTask): Promise<OpeningChoice>;
  /** `fixed` counts the first moves that cannot be taken back. */
  hint(rules: Rules, moves: readonly Move[], fixed?: number): Promise<Hint>;
  evaluate(rules: Rules, moves: readonly Move[]): Promise<Evaluation>;
  review(game: ReviewedGame): Promise<Review>;
  prove(rules: Rules, moves: readonly Move[]): Promise<Proof>;
  /** Why the search does not work, as far as is known. Null if it does. */
  fault(): string | null;
  /** Has a worker find a move, which brings `fault` up to date. Rejects if it cannot. */
  check(): Promise<void>;
  /** For shutting down: from now on turns and hints take no time to think, and reviews and proofs are given up. */
  hurry(): void;
  close(): Promise<void>;
}
