// What a puzzle is, and its one line in the bank.
import { createHash } from 'node:crypto';
import { formatMove, type Move, type Point, parseMove, type RuleSetName, type Rules } from '../../engine/index.js';
import type { KindName } from '../../game/kinds.js';

export const THEMES = {
  gomoku: ['five', 'four-three', 'double-three', 'fours', 'ban', 'defence'],
  tictactoe: ['fork', 'block', 'win-4', 'win-5'],
} as const satisfies Record<KindName, readonly string[]>;
export type Theme = (typeof THEMES)[KindName][number];

export const DIFFICULTIES = ['easy', 'medium', 'hard', 'expert'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];
/** The lowest rating of each difficulty. */
const FLOORS = [0, 1200, 1550, 1900];

export type Goal =
  /** Any proved win will do. `line` is one of them, against the longest defence. */
  | { readonly type: 'win'; readonly line: readonly Move[] }
  /** One move, after which the opponent has no proved win. After any other they have. */
  | { readonly type: 'defend'; readonly answers: readonly Point[] };

export interface Puzzle {
  /** Follows from the position, so that progress and buttons outlive a change to the bank. */
  readonly id: string;
  readonly kind: KindName;
  readonly rules: Rules;
  readonly moves: readonly Move[];
  readonly goal: Goal;
  readonly theme: Theme;
  readonly rating: number;
}

export function difficultyOf({ rating }: Pick<Puzzle, 'rating'>): Difficulty {
  return DIFFICULTIES[FLOORS.findLastIndex((floor) => rating >= floor)];
}

/** How many of a line's moves are the winner's. */
export function lengthOf(line: readonly Move[]): number {
  return Math.ceil(line.length / 2);
}

/** Points in club notation, with or without spaces between them. */
export function readPoints(size: number, text: string): Point[] {
  return (text.match(/[a-z]\d+/g) ?? []).map((name) => {
    const parsed = parseMove('club', size, name);
    if (!parsed.ok) throw new RangeError(`There is no ${name} on a board of ${size}`);
    return parsed.move;
  });
}

/** `renju 15 5 four-three 1100 h8i9… k7k8…`: the rule set, size, line, theme and rating, the moves, and the solution. */
export function readPuzzle(entry: string): Puzzle {
  const [ruleSet, size, line, name, rating, moves, solution] = entry.split(' ');
  const theme = name as Theme;
  const points = readPoints(Number(size), solution);
  return {
    id: createHash('sha256').update(`${ruleSet} ${size} ${line} ${moves}`).digest('base64url').slice(0, 8),
    kind: THEMES.gomoku.some((known) => known === theme) ? 'gomoku' : 'tictactoe',
    rules: { size: Number(size), line: Number(line), ruleSet: ruleSet as RuleSetName },
    moves: readPoints(Number(size), moves),
    goal:
      theme === 'defence' || theme === 'block' ? { type: 'defend', answers: points } : { type: 'win', line: points },
    theme,
    rating: Number(rating),
  };
}

export function writePuzzle({ rules, theme, rating, moves, goal }: Omit<Puzzle, 'id' | 'kind'>): string {
  const lists = [moves, goal.type === 'win' ? goal.line : goal.answers].map((points) =>
    points.map((point) => formatMove('club', rules.size, point)).join(''),
  );
  return [rules.ruleSet, rules.size, rules.line, theme, rating, ...lists].join(' ');
}
