// The two searches' boards, behind what the exact search asks of a board. Sides are 0 and 1.

import { GridBoard } from '../../src/computer/grid/board.js';
import { windowsOf } from '../../src/computer/grid/windows.js';
import type { Point, Position } from '../../src/engine/index.js';
import { isBanned } from '../../src/kinds/gomoku/computer/five/bans.js';
import { board } from '../../src/kinds/gomoku/computer/five/board.js';
import { ordering } from '../../src/kinds/gomoku/computer/five/ordering.js';
import { Shape } from '../../src/kinds/gomoku/computer/five/shapes.js';
import { Threat } from '../../src/kinds/gomoku/computer/five/threats.js';

/** A "four" is any line that lacks one stone. Lists of cells may hold banned ones. */
export interface Field {
  cellOf(point: Point): number;
  place(cell: number, side: number): void;
  remove(cell: number, side: number): void;
  hash(): number;
  lock(): number;
  isFull(): boolean;
  isBanned(cell: number, side: number): boolean;
  completesLine(cell: number, side: number): boolean;
  hasFour(side: number): boolean;
  fifthCell(side: number): number;
  hasOpenThree(side: number): boolean;
  /** Some of the cells that make a four. */
  fours(side: number): number[];
  /** Every cell that could be needed to win within `moves`, for a side that cannot win within two. */
  attacks(side: number, moves: number, byThreats: boolean): number[];
  /** Every empty cell, the likeliest defence first. */
  defences(side: number): number[];
}

export function fieldOf(position: Position): Field {
  if (position.rules.ruleSet === 'standard')
    throw new RangeError('Where an overline does not win, an extra stone can hurt');
  return position.rules.line === 5 ? fiveField(position) : gridField(position);
}

const SIDES = ['x', 'o'] as const;
const SUSPECT = 1 << 4;
const DIRECTION_SHIFTS = [0, 4, 8, 12];
const list = new Int32Array(512);

function fiveField(position: Position): Field {
  board.load(position);
  const cells = position.cells.map((_, point) => board.cellOf(point));
  const empty = (): number[] => cells.filter((cell) => board.taken[cell] === 0);
  const making = (side: number, threat: number): number[] => [
    ...list.subarray(0, board.listFours(side, threat, list, 0)),
  ];
  const ranked = (side: number): number[] =>
    ordering
      .rankedCells(side, 0, 0)
      .sort((a, b) => b.rank - a.rank)
      .map(({ cell }) => cell);
  const makesOpenFour = (cell: number, side: number): boolean =>
    DIRECTION_SHIFTS.some((shift) => ((board.crossAt(cell, side) >> shift) & 15) === Shape.OPEN_FOUR);
  return {
    cellOf: board.cellOf,
    place: board.place,
    remove: board.remove,
    hash: () => board.hash(0),
    lock: board.lock,
    isFull: () => board.empty() === 0,
    isBanned,
    completesLine: (cell, side) => board.threatAt(cell, side) === Threat.FIVE,
    hasFour: (side) => board.count(side, Threat.FIVE) > 0,
    fifthCell: board.fiveCell,
    hasOpenThree: (side) =>
      making(side, Threat.OPEN_FOUR).some((cell) => makesOpenFour(cell, side) && !isBanned(cell, side)),
    fours: (side) => making(side, Threat.FOUR).sort((a, b) => board.threatAt(b, side) - board.threatAt(a, side)),
    attacks(side, moves, byThreats) {
      if (moves === 2) return making(side, Threat.FOUR);
      if (moves > 3 && !byThreats) return moves > 4 ? ranked(side) : empty();
      // Only a three or a four is quick enough, unless a stone elsewhere could change what is banned.
      const free = empty();
      const mayChangeBans = board.isRenju() && free.some((cell) => board.factsAt(cell, 0) & SUSPECT);
      return mayChangeBans ? free : free.filter((cell) => board.crossAt(cell, side) !== Shape.DEAD);
    },
    defences: ranked,
  };
}

function gridField(position: Position): Field {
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
