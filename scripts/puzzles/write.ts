// A puzzle as its line in a bank. `readPuzzle` reads it back.
import { formatMove, type Move } from '../../src/engine/index.js';
import { BY_THREATS, type Puzzle } from '../../src/features/puzzles/puzzle.js';
import type { Answer } from '../../src/kinds/index.js';

type Written = Omit<Puzzle, 'id' | 'kind'>;

export function writePuzzleWith(
  { rules, theme, rating, moves, goal }: Written,
  nameOf: (move: Move) => string,
): string {
  const write = ({ move, reply, next }: Answer): string =>
    reply === null ? nameOf(move) : `${nameOf(move)}${nameOf(reply)}(${next.map(write).join(',')})`;
  const solution = (goal.type === 'win' && goal.byThreats ? BY_THREATS : '') + goal.answers.map(write).join(',');
  return [rules.ruleSet, rules.size, rules.line, theme, rating, moves.map(nameOf).join(''), solution].join(' ');
}

/** For the kinds whose moves are points. */
export function writePuzzle(puzzle: Written): string {
  return writePuzzleWith(puzzle, (point) => formatMove('club', puzzle.rules.size, point));
}
