// A finished game as a record for other programs.

import { courseLines, openingTitle } from '../../boards/screens/opening.js';
import { courseOf, type GameRecord, type Side } from '../../engine/index.js';
import type { Outcome, Over } from '../../game/game.js';
import { seatOfSide, sideOfSeat } from '../../game/state.js';
import { DEFAULT_LOCALE, translator } from '../../i18n/index.js';

function endingOf(outcome: Outcome): GameRecord['by'] {
  if (outcome.type === 'abort') return 'void';
  if (outcome.type === 'draw' || outcome.reason === 'line') return 'play';
  return outcome.reason === 'resignation' || outcome.reason === 'time' ? outcome.reason : 'forfeit';
}

/** No names are stored, so a member appears in the files by id, unless `names` has that id. */
export function recordOf(game: Over, names?: ReadonlyMap<string, string>): GameRecord {
  const { setup, outcome, event } = game;
  const english = translator(DEFAULT_LOCALE);
  const nameOf = (side: Side): string => {
    const player = game.players[seatOfSide(game, side)];
    if (player.type === 'computer') return `In a Row (${player.level})`;
    if (player.type === 'crowd') return 'A Discord channel';
    return player.type === 'erased' ? 'Unknown' : (names?.get(player.id) ?? `Discord ${player.id}`);
  };
  return {
    rules: setup.rules,
    moves: game.moves,
    setupStones: setup.setupStones,
    names: { x: nameOf('x'), o: nameOf('o') },
    endedAt: game.endedAt,
    ...(event && { event: event.name ?? undefined, round: event.round }),
    winner: outcome.type === 'win' ? sideOfSeat(game, outcome.winner) : null,
    by: endingOf(outcome),
    opening: openingTitle(english, setup, game.moves) || undefined,
    comment: courseLines(english, game).join('\n') || undefined,
    fifths: courseOf(game.choices).offered,
  };
}
