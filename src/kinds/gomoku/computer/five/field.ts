// The five-in-a-row board, behind what the exact search asks of a board.
import type { Field } from '../../../../computer/exact/field-search.js';
import type { Position } from '../../../../engine/index.js';
import { isBanned } from './bans.js';
import { board } from './board.js';
import { ordering } from './ordering.js';
import { Shape } from './shapes.js';
import { Threat } from './threats.js';

const SUSPECT = 1 << 4;
const DIRECTION_SHIFTS = [0, 4, 8, 12];
const list = new Int32Array(512);

export function fiveField(position: Position): Field {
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
    // Where an overline does not win and passing is not allowed, a stone that has to be played can hurt.
    countsPass: position.rules.ruleSet !== 'standard',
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
