import type { ColourChoice, Move, OpeningTask, Rules } from '../engine/index.js';
import type { Level } from './levels.js';
import type { Tactic } from './tactics.js';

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
  reason: 'wins' | 'forced-win' | 'blocks-threat' | 'holds-draw' | 'best' | 'lost';
  makes: Tactic | null;
  blocks: Tactic | null;
  /** In a lost position, how many moves to keep so as to have a chance again. Null if none was found. */
  backTo: number | null;
}

export interface Mistake {
  /** An index into the game's moves. */
  index: number;
  /** After a `quick-loss` the opponent has a short win, and after the better move only a long one. */
  kind: 'losing-move' | 'quick-loss' | 'missed-win';
  /** Never the move that was played. Unless the review is exact, the one for a losing move is not proved to hold. */
  better: Move;
  /**
   * For a missed win, the forced line from the position before the move, starting with `better`.
   * Otherwise the opponent's forced line from the position after it; empty after a banned move.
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
  /** `fixed` counts the first moves that are not to be judged. */
  review(rules: Rules, moves: readonly Move[], fixed?: number): Promise<Review>;
  prove(rules: Rules, moves: readonly Move[]): Promise<Proof>;
  /** Why the search does not work, as far as is known. Null if it does. */
  fault(): string | null;
  /** Has a worker find a move, which brings `fault` up to date. Rejects if it cannot. */
  check(): Promise<void>;
  /** For shutting down: from now on turns and hints take no time to think, and reviews and proofs are given up. */
  hurry(): void;
  close(): Promise<void>;
}
