// The five-in-a-row board, behind what the exact search asks of a board.
import type { Field } from '../../../../computer/exact/field-search.js';
import type { Position } from '../../../../engine/index.js';
import { cellOf, cellsMaking, emptyCells, loadBoard, ranked } from './board.js';
import { Shape, SUSPECT, Threat } from './codes.js';
import { kernel } from './kernel.js';

const DIRECTION_SHIFTS = [0, 4, 8, 12];

export function fiveField(position: Position): Field {
  loadBoard(position);
  const isBanned = (cell: number, side: number): boolean => kernel.isBanned(cell, side) === 1;
  const byRank = (side: number): number[] =>
    ranked(emptyCells(), side)
      .sort((a, b) => b.rank - a.rank)
      .map(({ cell }) => cell);
  const makesOpenFour = (cell: number, side: number): boolean =>
    DIRECTION_SHIFTS.some((shift) => ((kernel.crossAt(cell, side) >> shift) & 15) === Shape.OPEN_FOUR);
  return {
    // Where an overline does not win and passing is not allowed, a stone that has to be played can hurt.
    countsPass: position.rules.ruleSet !== 'standard',
    cellOf,
    place: kernel.place,
    remove: kernel.remove,
    hash: () => kernel.hash(0),
    lock: kernel.lock,
    isFull: () => kernel.emptyCount() === 0,
    isBanned,
    completesLine: (cell, side) => kernel.threatAt(cell, side) === Threat.FIVE,
    hasFour: (side) => kernel.count(side, Threat.FIVE) > 0,
    fifthCell: kernel.fiveCell,
    hasOpenThree: (side) =>
      cellsMaking(side, Threat.OPEN_FOUR).some((cell) => makesOpenFour(cell, side) && !isBanned(cell, side)),
    fours: (side) => cellsMaking(side, Threat.FOUR).sort((a, b) => kernel.threatAt(b, side) - kernel.threatAt(a, side)),
    attacks(side, moves, byThreats) {
      if (moves === 2) return cellsMaking(side, Threat.FOUR);
      if (moves > 3 && !byThreats) return moves > 4 ? byRank(side) : emptyCells();
      // Only a three or a four is quick enough, unless a stone elsewhere could change what is banned.
      const free = emptyCells();
      const mayChangeBans =
        position.rules.ruleSet === 'renju' && free.some((cell) => kernel.factsAt(cell, 0) & SUSPECT);
      return mayChangeBans ? free : free.filter((cell) => kernel.crossAt(cell, side) !== Shape.DEAD);
    },
    defences: byRank,
  };
}
