// The square board, behind what the exact search asks of a board.
import type { Point, Position } from '../../engine/index.js';
import type { Field } from '../exact/field-search.js';
import { GridBoard } from './board.js';
import { windowsOf } from './windows.js';

const SIDES = ['x', 'o'] as const;

export function gridField(position: Position): Field {
  const grid = new GridBoard(position);
  const empty = (side: number): number[] =>
    [...grid.taken.keys()]
      .filter((point) => !grid.taken[point])
      .sort((a, b) => grid.appeal(b, side) - grid.appeal(a, side));
  const cells = [...position.cells];
  const { points, through } = windowsOf(position.rules);
  const makesLine = (point: Point, side: number): boolean =>
    [...through[point]].some((window) => points[window].every((each) => each === point || cells[each] === SIDES[side]));
  const change = (point: Point, side: number, by: 1 | -1): void => {
    cells[point] = by > 0 ? SIDES[side] : null;
    grid.change(point, side, by);
  };
  return {
    countsPass: true,
    cellOf: (point) => point,
    place: (point, side) => change(point, side, 1),
    remove: (point, side) => change(point, side, -1),
    hash: () => grid.hash,
    lock: () => grid.lock,
    isFull: () => grid.empty === 0,
    isBanned: () => false,
    completesLine: (point, side) => grid.threats[side] > 0 && makesLine(point, side),
    hasFour: (side) => grid.threats[side] > 0,
    fifthCell: (side) => grid.winningPoint(side),
    hasOpenThree: () => false,
    fours: () => [],
    attacks: empty,
    defences: empty,
  };
}
