// The lessons, in order. Their words are in the catalogues, and a test proves each position.
import type { RuleSetName } from '../../engine/index.js';
import { clubPoints, type Lesson, type LessonGoal, readAnswers } from '../answers.js';
import type { LessonName } from '../kind.js';

const SIZE = 9;
const win = (answers: string): LessonGoal => ({
  type: 'win',
  answers: readAnswers(clubPoints(SIZE), answers),
  byThreats: false,
});
const defend = (answers: string): LessonGoal => ({ type: 'defend', answers: readAnswers(clubPoints(SIZE), answers) });
const spot = (answer: string, decoys = ''): LessonGoal => ({
  type: 'spot',
  answers: readAnswers(clubPoints(SIZE), answer),
  decoys: clubPoints(SIZE)(decoys),
});

function lesson(ruleSet: RuleSetName, moves: string, goal: LessonGoal, size: number = SIZE): Lesson {
  return { rules: { size, line: 5, ruleSet }, moves: clubPoints(size)(moves), goal };
}

export const GOMOKU_LESSONS: Record<LessonName, Lesson> = {
  five: lesson('freestyle', 'e5 e4 d4 f4 f6 b2 c3 g4 h6 h4', win('g7')),
  fours: lesson('freestyle', 'e5 d4 d5 e4 f5 f4', win('g5c5(h5),c5b5(g5)')),
  'open-three': lesson('freestyle', 'e5 d6 d3 e6 g3 f6', defend('c6,g6')),
  'split-three': lesson('freestyle', 'e5 c6 c3 d6 g4 f6', defend('e6,b6,g6')),
  'four-three': lesson('freestyle', 'd5 c5 e5 c7 f5 d7 g4 b3 g3 e7', win('g5h5(g6g7(g2),g2g6(g1))')),
  'continuous-fours': {
    ...lesson('freestyle', 'b5 a5 c5 e2 d5 h2 e4 h3 e3 b8 c4 h4', win('e5f5(e6e7(f7b3(g8),b3f7(a2)))')),
    takesAnyFour: true,
  },
  'double-three': lesson('renju', 'e5 c7 f5 g7 d4 g3 d3 b4', spot('d5')),
  'double-four': lesson('renju', 'e5 h5 f5 d1 g5 c7 d4 g7 d3 g3 d2 b3', spot('d5')),
  overline: lesson('renju', 'e5 d6 f5 c7 b5 f3 c5 g7 g5 e3', spot('d5')),
  'false-three': {
    ...lesson('renju', 'e5 b5 f5 c3 d6 g3 d7 h7 e8 b7 f8 h5', spot('d5', 'd8')),
    moral: 'lesson.no-room',
  },
  'ban-trap': lesson('renju', 'e5 c4 f5 b3 d4 f7 h7 h3 d3', win('e6e4(d5)')),
  swap2: lesson(
    'freestyle',
    'f6 b2 g6 j2 f7',
    { type: 'colour', side: 'x', answers: readAnswers(clubPoints(11), 'e6f5(f4h5(e8e7(g5h7(e4g7(i7d7)))))') },
    11,
  ),
};
