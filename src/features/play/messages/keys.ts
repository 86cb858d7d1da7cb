import { weighByDistance, weighByTactics } from '../../../computer/likely.js';
import { bestWindow, columnArea, type Keypad, type Keys, likelyPoints } from '../../../diagram/index.js';
import type { BegunGame } from '../../../game/game.js';
import { LARGEST_BUTTON_BOARD } from '../../../game/kinds.js';

/** The points that a board offers to the player to act. */
export function keysOf(game: BegunGame, { position, bans, isFrozen }: Keypad): Keys {
  const { size } = position.rules;
  if (game.phase === 'over' || size <= LARGEST_BUTTON_BOARD) {
    return { area: { top: 0, left: 0, rows: size, columns: size }, likely: [], pickedColumn: null, aim: null };
  }
  const { pickedColumn, cursor: aim, tappedSlot } = game.turn;
  if (pickedColumn !== null) return { area: columnArea(size, pickedColumn), likely: [], pickedColumn, aim };
  // A frozen board cannot be tapped, and is drawn while clicks wait to be acknowledged.
  const weights = game.setup.rated || isFrozen ? weighByDistance(position) : weighByTactics(position);
  for (const point of bans) weights[point] = 0;
  const area = bestWindow(position, weights, tappedSlot);
  return { area, likely: likelyPoints(position, weights, area), pickedColumn, aim };
}
