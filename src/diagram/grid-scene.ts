// What the picture of a plain grid shows.
import { type Cell, createPosition, type Point, type Position, play, winningLine } from '../engine/index.js';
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
  const numbers = moveNumbers(position);
  return {
    columns: rules.size,
    cells,
    winningLine: winningLine(position),
    last: moves.length > 0 ? numbers.indexOf(moves.length) : undefined,
    numbers: overlay.numbered ? numbers : undefined,
  };
}

/** It replays the game, since only the rules know which cell a move fills. 0 stands for a cell that never was. */
function moveNumbers({ rules, moves, cells }: Position): number[] {
  const numbers = cells.map(() => 0);
  let before = createPosition(rules);
  for (const [index, move] of moves.entries()) {
    const played = play(before, move);
    if (!played.ok) break;
    numbers[played.position.cells.findIndex((side, point) => side && !before.cells[point])] = index + 1;
    before = played.position;
  }
  return numbers;
}
