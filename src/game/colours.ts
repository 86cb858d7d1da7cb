// Black is a large advantage, so giving up a rated game early must not get a player a new draw.
import { type Game, hasBegun } from './game.js';
import { OPENINGS } from './openings.js';
import { userIdOf } from './players.js';
import { inTournament } from './state.js';

function coloursMatter(game: Game): boolean {
  return game.setup.rated && !inTournament(game) && !OPENINGS[game.setup.opening].isBalanced;
}

export function drawsColours(game: Game): boolean {
  return game.phase === 'challenge' && game.setup.first === 'random' && coloursMatter(game);
}

/**
 * Who must move first in a pair's next rated game in a server, or null if that is drawn. `between` holds their games in
 * the order in which they ended. The colours of one that did not count for ratings are kept until a game with those
 * colours counts, or is under way.
 */
export function keptOpenerId(between: readonly Game[], guildId: string | null): string | null {
  let kept: string | null = null;
  for (const game of between) {
    if (!hasBegun(game) || !coloursMatter(game) || game.destination.guildId !== guildId) continue;
    const openerId = userIdOf(game.players[game.opener]);
    if (game.phase === 'over' && !game.ratingChanges) kept ??= openerId;
    else if (openerId === kept) kept = null;
  }
  return kept;
}
