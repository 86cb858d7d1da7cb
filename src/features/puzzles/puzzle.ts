// What a puzzle is, and its one line in the bank.
import { createHash } from 'node:crypto';
import type { Move, Rules } from '../../engine/index.js';
import { clubPoints, type Goal, KINDS, type Kind, type KindName, readAnswers, type Theme } from '../../kinds/index.js';
import { KIND_LIST } from '../../kinds/list.js';

export function themesOf({ puzzles }: Kind): Theme[] {
  return Object.keys(puzzles?.themes ?? {}) as Theme[];
}
export const THEMES: readonly Theme[] = KIND_LIST.flatMap(themesOf);

/** Whether its answer is a defence that no search has refuted, and not one that is proved to hold. */
export function isUnproved({ kind, theme }: Puzzle): boolean {
  return KINDS[kind].puzzles?.themes[theme] === 'unrefuted-defence';
}

export const DIFFICULTIES = ['easy', 'medium', 'hard', 'expert'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];
/** The lowest rating of each difficulty. */
const FLOORS = [0, 1200, 1550, 1900];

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

/** In the bank, this comes before the answers of a puzzle that is won by threats. */
export const BY_THREATS = '!';

/** `renju 15 5 five 750 h8i9… g5c5(h5),…`: the rule set, size, line, theme and rating, the moves, and the answers. */
export function readPuzzle(kind: Kind, entry: string): Puzzle {
  const [ruleSet, size, line, name, rating, moves, solution] = entry.split(' ');
  const theme = name as Theme;
  const readMoves = kind.puzzles?.readMoves ?? clubPoints(Number(size));
  const answers = readAnswers(readMoves, solution.replace(BY_THREATS, ''));
  const isDefence = kind.puzzles?.themes[theme] !== 'win';
  return {
    id: createHash('sha256').update(`${ruleSet} ${size} ${line} ${moves}`).digest('base64url').slice(0, 8),
    kind: kind.name,
    rules: { size: Number(size), line: Number(line), ruleSet },
    moves: readMoves(moves),
    goal: isDefence
      ? { type: 'defend', answers }
      : { type: 'win', answers, byThreats: solution.startsWith(BY_THREATS) },
    theme,
    rating: Number(rating),
  };
}
