/** X moves first. On a Gomoku board X is Black and O is White. */
export type Side = 'x' | 'o';
export type Cell = Side | null;

/** `row * size + column`, both counted from 0 at the top left. */
export type Point = number;
/** A point or `PASS`, unless the rule set gives it another meaning, such as a column. It is less than the number of cells. */
export type Move = number;
export const PASS: Move = -1;

export function other(side: Side): Side {
  return side === 'x' ? 'o' : 'x';
}

/** The side that makes the move with this index, counted from 0. */
export function sideOfMove(index: number): Side {
  return index % 2 === 0 ? 'x' : 'o';
}
