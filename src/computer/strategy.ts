// What a kind of game gives the shared computer: a `Strategy` for the event loop, and a `Searcher` for the workers.
import type { ColourChoice, Move, OpeningTask, Position, Rules, Side } from '../engine/index.js';
import type { Tactics } from './coach/tactics.js';
import type { Field } from './exact/field-search.js';
import { type Mover, moveWithoutSearch, type Question, randomMove } from './levels/choose.js';
import type { Level } from './levels/levels.js';

/** Everything here is quick, and loads no heavy search. */
export interface Strategy extends Tactics {
  /** A module whose default export is the kind's `Searcher`. Without one there are no hints, reviews or proofs. */
  readonly worker?: URL;
  /** Why this machine cannot run the worker, if that is known without starting it. */
  readonly fault?: string | null;
  /** The ladder for the Easier and Next level buttons, weakest first. */
  readonly levels: readonly Level[];
  /** Whether the search covers the whole game, so that a position in which it finds no win is a proved draw. */
  readonly isSolvable: boolean;
  /** The move if it takes only a moment, or null if it needs a worker. */
  instantMove(question: Question): Move | null;
  /** Whether a side is provably lost, in a game of only a few moves. It decides whether a short game is ranked. */
  isLostEarly(position: Position, side: Side): boolean;
}

export interface Searcher extends Mover {
  /** Builds what the search needs for these rules. It runs before the clock starts, so a new worker thinks as long as any. */
  prepare?(rules: Rules): void;
  /** Speeds up the exact search on a large board. Without it, that search tries every legal move. */
  readonly fieldOf?: (position: Position) => Field;
  /** For a kind that has opening rules. */
  chooseInOpening?(question: Question, task: OpeningTask, outOfTime: () => boolean): OpeningChoice;
}

export type OpeningChoice =
  /** A stone, a pick, or a whole set of fifth moves. */
  | { type: 'moves'; moves: readonly Move[] }
  | { type: 'choose'; choice: ColourChoice }
  | { type: 'swap' }
  | { type: 'declare'; count: number };

/** For a kind with no computer of its own. */
export const RANDOM_STRATEGY: Strategy = {
  levels: ['random'],
  isSolvable: false,
  instantMove: (question) => moveWithoutSearch(() => randomMove, question),
  isLostEarly: () => false,
  tacticOf: () => null,
  nearWin: 'threat',
};
