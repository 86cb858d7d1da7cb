// What the picture of a plain grid shows.
import { type Cell, type Point, positionsFrom, winningLine } from '../engine/index.js';
import type { Diagram } from './diagram.js';

export interface GridScene {
  readonly columns: number;
  readonly cells: readonly Cell[];
  readonly winningLine: readonly Point[];
  /** The cell that the last move filled. */
  readonly last?: Point;
  /** For a numbered diagram, the number of the move that filled each cell. */
  readonly numbers?: readonly number[];
}

export function gridScene({ position, overlay }: Diagram): GridScene {
  const { rules, cells, moves } = position;
  const numbers = overlay.numbered ? cells.map(() => 0) : undefined;
  const from = numbers ? 0 : Math.max(moves.length - 1, 0);
  const [first, ...later] = positionsFrom(position, from);
  let last: Point | undefined;
  for (const [index, after] of later.entries()) {
    const before = later[index - 1] ?? first;
    // Only the rules know which cell a move fills.
    last = after.cells.findIndex((side, point) => side && !before.cells[point]);
    if (numbers) numbers[last] = after.moves.length;
  }
  return { columns: rules.size, cells, winningLine: winningLine(position), last, numbers };
}
