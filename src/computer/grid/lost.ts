import type { Position, Side } from '../../engine/index.js';
import { DECIDED, isSolvable } from '../search/contract.js';
import { searchGrid } from './search.js';

/** Deep enough for an open three to become five. */
const DEPTH = 2;

/** Whether a side is provably lost within a game's first few moves, when no ban or overline can matter yet. Safe on the event loop. */
export function isLostEarly(position: Position, side: Side): boolean {
  // Nothing is forced until a player is two stones short of a line.
  if (position.moves.length < 2 * (position.rules.line - 2) - 1) return false;
  const { score } = searchGrid(position, { rigorous: true, depth: isSolvable(position.rules) ? undefined : DEPTH });
  return position.toMove === side ? score < -DECIDED : score > DECIDED;
}
