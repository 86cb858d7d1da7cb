// What a move does, in a player's terms, and a short look ahead that needs no table.
import type { Tactic } from '../../../computer/coach/tactics.js';
import { afterMove, winsAtOnce } from '../../../computer/search/contract.js';
import {
  legalPoints,
  other,
  type Point,
  type Position,
  refusalOf,
  type Side,
  sideOfMove,
  THREES,
} from '../../../engine/index.js';
import { marksOf, nextToVanish } from '../rules.js';

/** A game of a few moves counts as lost if the winner needs no more than this many of their own. */
const EARLY_WIN = 3;

/** Whether the side to move can force a win with at most this many moves of its own. */
export function winsWithin(position: Position, moves: number): boolean {
  return legalPoints(position).some(
    (point) => winsAtOnce(position, point) || (moves > 1 && losesWithin(afterMove(position, point), moves - 1)),
  );
}

function losesWithin(position: Position, moves: number): boolean {
  const replies = legalPoints(position);
  return replies.length > 0 && replies.every((point) => winsWithin(afterMove(position, point), moves));
}

export function isLostEarly(position: Position, side: Side): boolean {
  return (position.toMove === side ? losesWithin : winsWithin)(position, EARLY_WIN);
}

export function tacticOf(position: Position, point: Point): Tactic | null {
  if (refusalOf(position, point)) return null;
  if (winsAtOnce(position, point)) return 'five';
  const side = position.toMove;
  // The coach may ask about the side that is not to move. Which marks would vanish first depends on whose turn it really is.
  if (side !== sideOfMove(position.moves.length)) return null;
  const after = afterMove(position, point);
  // Only a player's two newest marks will still be there to make a line with the next.
  const pair = marksOf(after.moves, side).slice(-2);
  const line = THREES.find((three) => pair.length === 2 && pair.every((mark) => three.includes(mark)));
  const third = line?.find((cell) => !pair.includes(cell));
  if (third === undefined || after.result.status !== 'playing') return null;
  if (third === nextToVanish(after, other(side))) return 'fading-block';
  return after.cells[third] ? null : 'threat';
}
