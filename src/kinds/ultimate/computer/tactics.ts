// What a move does, in a player's terms.
import type { Tactic } from '../../../computer/coach/tactics.js';
import { winsAtOnce } from '../../../computer/search/contract.js';
import { type Point, type Position, refusalOf } from '../../../engine/index.js';
import { boardOf, winnerOf } from '../rules.js';

export function tacticOf(position: Position, point: Point): Tactic | null {
  if (refusalOf(position, point) || !winnerOf(position.cells.with(point, position.toMove), boardOf(point))) return null;
  return winsAtOnce(position, point) ? 'three-boards' : 'small-board';
}
