// A square board, a stone on any empty point, and a line of the winning length or longer.

import { type Cell, PASS, type Point } from './board.js';
import { DIRECTIONS, runLength, runThrough } from './lines.js';
import { reaches } from './resemblance.js';
import type { Position, Result, RuleSet } from './rule-set.js';

export const PLAYING: Result = { status: 'playing' };

export const FREESTYLE: RuleSet = {
  heightOf: ({ size }) => size,
  refusalOf({ cells }, move) {
    if (move === PASS) return 'no-passing';
    if (!Number.isInteger(move) || move < 0 || move >= cells.length) return 'out-of-range';
    return cells[move] === null ? null : 'taken';
  },
  advance: (position, point) => placeStone(position, point, true),
  reaches,
};

/** Puts the mover's stone on a point, and gives the result. With `longerWins`, a line past the winning length wins too. */
export function placeStone(
  { rules, cells, toMove }: Position & { readonly cells: Cell[] },
  point: Point,
  longerWins: boolean,
): Result {
  cells[point] = toMove;
  for (const direction of DIRECTIONS) {
    const length = runLength(cells, rules.size, point, direction);
    if (length === rules.line || (longerWins && length > rules.line)) {
      return { status: 'win', winner: toMove, reason: 'line', line: runThrough(cells, rules.size, point, direction) };
    }
  }
  return cells.includes(null) ? PLAYING : { status: 'draw', reason: 'full-board' };
}
