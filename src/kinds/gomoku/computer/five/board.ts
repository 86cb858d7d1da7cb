// Sets positions on the search's board, and reads lists of cells from it. Sides are 0 (Black) and 1 (White).
import type { SearchPosition } from '../../../../computer/search/contract.js';
import type { Point, Rules } from '../../../../engine/index.js';
import { CELLS, Danger, MARGIN, type Threat } from './codes.js';
import { kernel, type Lister } from './kernel.js';
import { loadNetwork } from './network/index.js';
import { CELL_BITS } from './network/layout.js';
import { loadTables } from './tables.js';

/** The search's own first list, so nothing here may be called during a search. */
const list = new Int32Array(kernel.memory.buffer, kernel.lists.value, CELLS);
let size = 0;

/** A thread's first call for a rule set takes about 70 ms. */
export function loadRules(rules: Rules): void {
  loadTables(rules.ruleSet);
  loadNetwork(rules);
}

export function loadBoard({ rules, cells }: SearchPosition): void {
  loadRules(rules);
  size = rules.size;
  kernel.startLoading(size, rules.ruleSet === 'renju', rules.ruleSet === 'freestyle');
  cells.forEach((stone, point) => {
    if (stone) kernel.addStone(cellOf(point), stone === 'x' ? 0 : 1);
  });
  kernel.finishLoading();
}

export function cellOf(point: Point): number {
  return (Math.floor(point / size) + MARGIN) * 32 + (point % size) + MARGIN;
}

export function pointOf(cell: number): Point {
  return ((cell >> 5) - MARGIN) * size + (cell & 31) - MARGIN;
}

function listed(lister: Lister): number[] {
  return [...list.subarray(0, lister(kernel.lists.value, 0))];
}

export function emptyCells(): number[] {
  return listed(kernel.listAll);
}

/** The cells that offer the side `least` or better, a four at the least. */
export function cellsMaking(side: number, least: Threat): number[] {
  return listed((to, start) => kernel.listFours(side, least, to, start));
}

/** The cells that the search would try. Some may be banned. */
export function candidatesFor(side: number): number[] {
  if (kernel.dangerTo(side) !== Danger.THREE) return listed(kernel.listNearby);
  return listed((to, start) => kernel.listDefences(side, to, start));
}

/** The network's rank for each of these empty cells. */
export function ranked(
  cells: readonly number[],
  side: number,
  theirLast = 0,
  ownLast = 0,
): { cell: number; rank: number }[] {
  list.set(cells);
  kernel.rankList(side, 0, cells.length, theirLast, ownLast);
  return cells.map((cell, index) => ({ cell, rank: list[index] >> CELL_BITS }));
}
