// What a puzzle is, and its one line in the bank.
import { createHash } from 'node:crypto';
import type { Move, RuleSetName, Rules } from '../../engine/index.js';
import type { KindName } from '../../game/kinds.js';
import { type Answer, readAnswers, readPoints, writeAnswers, writePoints } from './answers.js';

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
  /** A win in as many moves as the answers take, and no more. `byThreats` asks for a four or an open three at each. */
  | { readonly type: 'win'; readonly answers: readonly Answer[]; readonly byThreats: boolean }
  /** One move. Every other is proved to lose. */
  | { readonly type: 'defend'; readonly answers: readonly Answer[] };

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

/** Before the answers of a win by threats. */
const BY_THREATS = '!';

/** `renju 15 5 five 750 h8i9… g5c5(h5),…`: the rule set, size, line, theme and rating, the moves, and the answers. */
export function readPuzzle(entry: string): Puzzle {
  const [ruleSet, size, line, name, rating, moves, solution] = entry.split(' ');
  const theme = name as Theme;
  const answers = readAnswers(Number(size), solution);
  const isDefence = theme === 'defence' || theme === 'block';
  return {
    id: createHash('sha256').update(`${ruleSet} ${size} ${line} ${moves}`).digest('base64url').slice(0, 8),
    kind: THEMES.gomoku.some((known) => known === theme) ? 'gomoku' : 'tictactoe',
    rules: { size: Number(size), line: Number(line), ruleSet: ruleSet as RuleSetName },
    moves: readPoints(Number(size), moves),
    goal: isDefence
      ? { type: 'defend', answers }
      : { type: 'win', answers, byThreats: solution.startsWith(BY_THREATS) },
    theme,
    rating: Number(rating),
  };
}

export function writePuzzle({ rules, theme, rating, moves, goal }: Omit<Puzzle, 'id' | 'kind'>): string {
  const { ruleSet, size, line } = rules;
  const solution = (goal.type === 'win' && goal.byThreats ? BY_THREATS : '') + writeAnswers(size, goal.answers);
  return [ruleSet, size, line, theme, rating, writePoints(size, moves), solution].join(' ');
}
