// What a set of rules must say. freestyle.ts has the plainest, and every other states only how it differs from that.
import type { Cell, Move, Point, Side } from './board.js';

/** The three that the package exports, or a kind's own. */
export type RuleSetName = 'freestyle' | 'standard' | 'renju' | (string & {});

export interface Rules {
  /** How many columns the board has, and how many rows too unless the rule set says otherwise. */
  readonly size: number;
  /** How many in a row win. */
  readonly line: number;
  readonly ruleSet: RuleSetName;
  /**
   * @internal For a game from elsewhere: `createPosition` takes this many first moves as they are. Any of them may be
   * a pass, and none ends the game.
   */
  readonly given?: number;
}

export type RulesFault = 'unknown-rule-set' | 'bad-size' | 'bad-line' | 'even-size';
export type MoveRefusal =
  | 'game-over'
  | 'out-of-range'
  | 'taken'
  | 'centre-first'
  | 'no-passing'
  | 'early-pass'
  | 'wrong-board'
  | 'closed-board';

export const BANS = ['overline', 'double-four', 'double-three'] as const;
export type Ban = (typeof BANS)[number];
/** Each needs the message `result.NAME`. */
export const DRAWS = ['full-board', 'passes', 'repetition', 'closed-boards'] as const;

export type Result =
  | { readonly status: 'playing' }
  | { readonly status: 'win'; readonly winner: Side; readonly reason: 'line' | Ban; readonly line: readonly Point[] }
  | { readonly status: 'draw'; readonly reason: (typeof DRAWS)[number] };

export interface Position {
  readonly rules: Rules;
  readonly moves: readonly Move[];
  readonly cells: readonly Cell[];
  readonly toMove: Side;
  /** A win by the opponent's banned move has an empty `line`. */
  readonly result: Result;
}

/** Moves under some rules, as from a game or a record. */
export type Sequence = Pick<Position, 'rules' | 'moves'>;

export interface RuleSet {
  heightOf(rules: Rules): number;
  /** Why this size and line make no game, beyond what holds for all rule sets. */
  faultIn?(rules: Rules): RulesFault | null;
  /** Why the side to move may not make this move, in a game that is still going. */
  refusalOf(position: Position, move: Move): MoveRefusal | null;
  /**
   * Makes a move that is not refused, by changing `cells`, and gives the result. The move is not yet in `moves`. To find
   * threats, the coach may give the other side the move, so go by `toMove` and not by the number of moves.
   */
  advance(position: Position & { readonly cells: Cell[] }, move: Move): Result;
  /** The ban that the side to move would break on a point. A banned move may be played, and loses. */
  banAt?(position: Pick<Position, 'rules' | 'cells' | 'toMove'>, point: Point): Ban | null;
  readonly allowsPass?: boolean;
  /**
   * Whether `asked` comes to the position at the end of `game`, perhaps turned or mirrored. The engine then keeps quiet
   * about it while that game is rated. Rule sets that share this function are compared with each other too.
   */
  reaches(asked: Sequence, game: Sequence): boolean;
}
