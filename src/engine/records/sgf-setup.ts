// SGF's set-up stones, as moves that alternate from Black.
import { type Cell, type Move, PASS, type Point, type Side, sideOfMove } from '../board.js';
import { isOnBoard, type WrittenPoint } from './placing.js';

export interface SetupStep {
  cell: Cell;
  /** One point, or two opposite corners of a rectangle. `null` is unreadable. */
  corners: (WrittenPoint | null)[];
  node: number;
}

/** `null` if a step is unreadable, off the board, or contradicts another in its node. */
export function setupMoves(size: number, steps: readonly SetupStep[], toMove: Side | undefined): Move[] | null {
  const lastSteps = new Map<Point, SetupStep>();
  for (const step of steps) {
    const [from, to = from, ...others] = step.corners;
    if (!from || !to || others.length > 0 || !isOnBoard(size, from) || !isOnBoard(size, to)) return null;
    for (let row = Math.min(from.row, to.row); row <= Math.max(from.row, to.row); row++) {
      for (let column = Math.min(from.column, to.column); column <= Math.max(from.column, to.column); column++) {
        const earlier = lastSteps.get(row * size + column);
        if (earlier?.node === step.node && earlier.cell && step.cell && earlier.cell !== step.cell) return null;
        lastSteps.set(row * size + column, step);
      }
    }
  }
  const stones: Record<Side, Point[]> = { x: [], o: [] };
  for (const [point, { cell }] of lastSteps) if (cell) stones[cell].push(point);
  const moves: Move[] = [];
  while (stones.x.length + stones.o.length > 0) moves.push(stones[sideOfMove(moves.length)].shift() ?? PASS);
  if (toMove && toMove !== sideOfMove(moves.length)) moves.push(PASS);
  return moves;
}
