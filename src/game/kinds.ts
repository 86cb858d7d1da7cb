// Everything in which tic-tac-toe and Gomoku differ, apart from their commands' options.
import type { Level } from '../computer/levels.js';
import { type Notation, RECORD_SIZES, type RuleSetName, type Rules } from '../engine/index.js';

export const STYLES = ['buttons', 'text', 'picture'] as const;
export type Style = (typeof STYLES)[number];
/** A game as players name it. Each has its own leaderboard. */
export type Variant = 'tictactoe' | RuleSetName;

/** Discord fits five buttons in a row. */
export const LARGEST_BUTTON_BOARD = 5;

export interface Kind {
  readonly notation: Notation;
  /** Marks go in cells, and a server may choose its own. Stones go on a grid's points. */
  readonly pieces: 'marks' | 'stones';
  readonly sizes: { readonly min: number; readonly max: number };
  /** A game that goes on from a record may be on a larger board than `start` offers. */
  readonly largestImport: number;
  /** `matched` picks one from the member's results. */
  readonly defaultLevel: Level | 'matched';
  defaultRules(asked: Partial<Rules>): Pick<Rules, 'size' | 'line'>;
  defaultStyle(size: number): Style;
  variant(rules: Rules): Variant;
  /** Whether the winning length goes without saying. */
  hasUsualLine(rules: Rules): boolean;
  /** `points` count every game of the usual size, and `ratings` the games that were agreed to be rated. */
  readonly ladder: 'points' | 'ratings';
  /** A shorter game is ranked only if its loser was lost on the board. Any other would only farm points. */
  readonly fewestRankedMoves: number;
}

const kinds = {
  tictactoe: {
    notation: 'grid',
    pieces: 'marks',
    sizes: { min: 3, max: 9 },
    largestImport: 9,
    defaultLevel: 'random',
    defaultRules({ line, size = Math.max(line ?? 0, 3) }) {
      return { size, line: line ?? (size > 6 ? 5 : Math.min(size, 4)) };
    },
    defaultStyle: (size) => (size <= LARGEST_BUTTON_BOARD ? 'buttons' : 'text'),
    variant: () => 'tictactoe',
    hasUsualLine: ({ size }) => size === 3,
    ladder: 'points',
    fewestRankedMoves: 5,
  },
  gomoku: {
    notation: 'club',
    pieces: 'stones',
    sizes: { min: 9, max: 19 },
    largestImport: RECORD_SIZES.max,
    defaultLevel: 'matched',
    defaultRules: ({ size = 15 }) => ({ size, line: 5 }),
    defaultStyle: () => 'picture',
    variant: ({ ruleSet }) => ruleSet,
    hasUsualLine: () => true,
    ladder: 'ratings',
    fewestRankedMoves: 7,
  },
} satisfies Record<string, Kind>;

export type KindName = keyof typeof kinds;
export const KINDS: Readonly<Record<KindName, Kind>> = kinds;
export const KIND_NAMES = Object.keys(kinds) as KindName[];
