// What a move does, in a player's terms.
import type { Tactic } from '../../../computer/coach/tactics.js';
import { afterMove, winsAtOnce } from '../../../computer/search/contract.js';
import {
  legalPoints,
  type Move,
  other,
  type Position,
  refusalOf,
  type Side,
  sideOfMove,
} from '../../../engine/index.js';
import { COLUMNS, landingOf } from '../rules.js';
import { linesThrough } from './lines.js';

function winningColumns(position: Position): Move[] {
  return COLUMNS.filter((column) => winsAtOnce(position, column));
}

/** The empty cells that would complete four for a side, whether or not a disc can land there yet. */
function threatCount({ cells }: Position, side: Side): number {
  return cells.filter((cell, point) => !cell && linesThrough(cells, point, side).some(({ discs }) => discs === 3))
    .length;
}

/** Whether the side to move loses on the next move, whatever it does. */
function isDoomed(position: Position): boolean {
  const replies = legalPoints(position).map((column) => ({
    ...afterMove(position, column),
    toMove: other(position.toMove),
  }));
  return replies.length > 0 && replies.every((reply) => winningColumns(reply).length > 0);
}

export function tacticOf(position: Position, column: Move): Tactic | null {
  if (refusalOf(position, column)) return null;
  if (winsAtOnce(position, column)) return 'five';
  const side = position.toMove;
  // The coach may ask about the side that is not to move, so the turn is set by hand.
  const again = { ...position, cells: position.cells.with(landingOf(position, column), side) };
  const after = { ...again, toMove: other(side) };
  const wins = winningColumns(again).length;
  if (wins > winningColumns(position).length) return wins > 1 || isDoomed(after) ? 'fork' : 'threat';
  // Who must fill a column depends on whose turn it really is.
  if (wins === 0 && side === sideOfMove(position.moves.length) && isDoomed(after)) return 'zugzwang';
  return threatCount(again, side) > threatCount(position, side) ? 'high-threat' : null;
}

export function isLostEarly(position: Position, side: Side): boolean {
  if (position.toMove === side) return isDoomed(position);
  return legalPoints(position).some((column) => winsAtOnce(position, column) || isDoomed(afterMove(position, column)));
}
