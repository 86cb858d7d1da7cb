// The lessons, in order. Their words are in the catalogues, and a test proves each position.
import type { Point, RuleSetName, Rules, Side } from '../../engine/index.js';
import { type Goal, readPoints } from './puzzle.js';

export type LessonGoal =
  | Goal
  /** A point to be named and not played. The bans are hidden until it is. */
  | { readonly type: 'spot'; readonly answers: readonly Point[]; readonly decoys: readonly Point[] }
  /** A colour to be chosen. `line` is how it wins. */
  | { readonly type: 'colour'; readonly answer: Side; readonly line: readonly Point[] };

export interface Lesson {
  readonly rules: Rules;
  readonly moves: readonly Point[];
  readonly goal: LessonGoal;
}

const SIZE = 9;
const points = (text: string): Point[] => readPoints(SIZE, text);
const win = (line: string): LessonGoal => ({ type: 'win', line: points(line) });
const defend = (answers: string): LessonGoal => ({ type: 'defend', answers: points(answers) });
const spot = (answer: string, decoys = ''): LessonGoal => ({
  type: 'spot',
  answers: points(answer),
  decoys: points(decoys),
});

function lesson(ruleSet: RuleSetName, moves: string, goal: LessonGoal, size: number = SIZE): Lesson {
  return { rules: { size, line: 5, ruleSet }, moves: readPoints(size, moves), goal };
}

export const LESSONS = {
  five: lesson('freestyle', 'e5 e4 d4 f4 f6 b2 c3 g4 h6 h4', win('g7')),
  fours: lesson('freestyle', 'e5 d4 d5 e4 f5 f4', win('g5 c5 h5')),
  'open-three': lesson('freestyle', 'e5 d6 d3 e6 g3 f6', defend('c6 g6')),
  'split-three': lesson('freestyle', 'e5 c6 c3 d6 g4 f6', defend('e6 b6 g6')),
  'four-three': lesson('freestyle', 'd5 c5 e5 c7 f5 d7 g4 b3 g3 e7', win('g5 h5 g6 g7 g2')),
  'continuous-fours': lesson('freestyle', 'b5 a5 c5 e2 d5 h2 e4 h3 e3 b8 c4 h4', win('e5 f5 e6 e7 f7 b3 g8')),
  'double-three': lesson('renju', 'e5 c7 f5 g7 d4 g3 d3 b4', spot('d5')),
  'double-four': lesson('renju', 'e5 h5 f5 d1 g5 c7 d4 g7 d3 g3 d2 b3', spot('d5')),
  overline: lesson('renju', 'e5 d6 f5 c7 b5 f3 c5 g7 g5 e3', spot('d5')),
  'false-three': lesson('renju', 'e5 b5 f5 c3 d6 g3 d7 h7 e8 b7 f8 h5', spot('d5', 'd8')),
  'ban-trap': lesson('renju', 'e5 c4 f5 b3 d4 f7 h7 h3 d3', win('e6 d6 d5')),
  swap2: lesson(
    'freestyle',
    'f6 b2 g6 j2 f7',
    { type: 'colour', answer: 'x', line: readPoints(11, 'e6 f5 f4 h5 e8 e7 g5 h7 e4 g7 i7 d7') },
    11,
  ),
} satisfies Record<string, Lesson>;

export type LessonName = keyof typeof LESSONS;
export const LESSON_NAMES = Object.keys(LESSONS) as LessonName[];
