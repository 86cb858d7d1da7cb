// Black is a large advantage, so giving up a rated game early must not get a player a new draw.

import { OPENINGS } from '../kinds/index.js';
import { type Game, hasBegun } from './game.js';
import { userIdOf } from './players.js';

function coloursMatter(game: Game): boolean {
  return game.setup.rated && !game.policy.isAssigned && !OPENINGS[game.setup.opening].isBalanced;
}

export function drawsColours(game: Game): boolean {
  return game.phase === 'challenge' && game.setup.first === 'random' && coloursMatter(game);
}

/**
 * Who must move first in a pair's next rated game in a server, or null if that is drawn. `between` holds their games in
 * the order in which they ended, and then the open ones. The colours of each game that did not count for ratings are
 * owed until another game has taken them over, and has counted or is still being played.
 */
export function keptOpenerId(between: readonly Game[], guildId: string | null): string | null {
  const owed: (string | null)[] = [];
  for (const game of between) {
    if (!hasBegun(game) || !coloursMatter(game) || game.destination.guildId !== guildId) continue;
    const openerId = userIdOf(game.players[game.opener]);
    const wasDrawn = game.setup.first === 'random' && !game.setup.keepsColours;
    if (!wasDrawn && owed.includes(openerId)) owed.splice(owed.lastIndexOf(openerId), 1);
    if (game.phase === 'over' && !game.ratingChanges) owed.push(openerId);
  }
  return owed.at(-1) ?? null;
}
