// What the writers take and the readers give.
import type { Move, Point, Side } from '../board.js';
import type { RuleSetName, Rules } from '../rule-set.js';

export interface GameRecord {
  rules: Rules;
  moves: readonly Move[];
  /** As in `ReadRecord`. */
  setupStones?: number;
  names?: Record<Side, string>;
  /** Milliseconds since 1970. */
  endedAt?: number;
  /** For each move, if known: when it was made, and how many milliseconds it took. */
  times?: readonly ({ at: number; took: number } | null)[];
  /** `null` is a draw. */
  winner?: Side | null;
  /** `forfeit` is a banned move; `void` is a game with no result. */
  by?: 'play' | 'resignation' | 'time' | 'forfeit' | 'void';
  event?: string;
  round?: number;
  opening?: string;
  comment?: string;
  /** The fifth moves that were offered. */
  fifths?: readonly Point[];
}

export interface ReadRecord {
  size: number;
  /** Neither the text nor the caller gave a size. */
  isSizeAssumed: boolean;
  /** `null` unless the text says. */
  ruleSet: RuleSetName | null;
  /** They alternate from Black, with passes as filler. No point repeats, but no rule has been applied. */
  moves: Move[];
  /** How many entries at the start of `moves` stand for stones that were set up, not played. */
  setupStones: number;
  /** What the member should be told: moves in brackets or a last, repeated point were left out, or SGF had no end. */
  remark?: 'variations' | 'forfeit' | 'unclosed';
}

/** `number` counts the text's own moves from 1. `point` is at most five ASCII letters, digits or commas. */
export type RecordFault =
  | { cause: 'unknown-format' }
  | { cause: 'no-moves' }
  | { cause: 'not-square'; width: number; height: number }
  | { cause: 'bad-size'; size: number }
  | { cause: 'other-size'; size: number; asked: number }
  | { cause: 'not-five'; line: number }
  | { cause: 'unreadable-move'; number: number }
  | { cause: 'off-board' | 'skipped-i'; number: number; point: string; size: number; isSizeAssumed: boolean }
  | { cause: 'taken'; number: number; point: string }
  | { cause: 'bad-setup' }
  /** `name` is at most ten ASCII letters, digits or underscores. */
  | { cause: 'bad-property'; name: string }
  | { cause: 'too-deep'; limit: number }
  | { cause: 'too-long'; limit: number };

export type Reading = ReadRecord | RecordFault;

export const RECORD_SIZES = { min: 9, max: 20 };
export const RECORD_LIMITS = { nesting: 1000, moves: 1000 };

export const UNKNOWN_FORMAT: RecordFault = { cause: 'unknown-format' };
export const TOO_LONG: RecordFault = { cause: 'too-long', limit: RECORD_LIMITS.moves };
