// A puzzle as its line in a bank, for the kinds whose moves are points. `readPuzzle` reads it back.
import { formatMove, type Point } from '../../src/engine/index.js';
import { BY_THREATS, type Puzzle } from '../../src/features/puzzles/puzzle.js';
import type { Answer } from '../../src/kinds/index.js';

function writePoints(size: number, points: readonly Point[]): string {
  return points.map((point) => formatMove('club', size, point)).join('');
}

function writeAnswers(size: number, answers: readonly Answer[]): string {
  const write = ({ move, reply, next }: Answer): string =>
    reply === null ? writePoints(size, [move]) : `${writePoints(size, [move, reply])}(${writeAnswers(size, next)})`;
  return answers.map(write).join(',');
}

export function writePuzzle({ rules, theme, rating, moves, goal }: Omit<Puzzle, 'id' | 'kind'>): string {
  const { ruleSet, size, line } = rules;
  const solution = (goal.type === 'win' && goal.byThreats ? BY_THREATS : '') + writeAnswers(size, goal.answers);
  return [ruleSet, size, line, theme, rating, writePoints(size, moves), solution].join(' ');
}
