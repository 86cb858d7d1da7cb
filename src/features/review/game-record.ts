// A finished game as a record for other programs.

import { courseLines, openingTitle } from '../../boards/screens/opening.js';
import type { Names } from '../../discord/member-names.js';
import { courseOf, type GameRecord, type Side } from '../../engine/index.js';
import type { Outcome, Over } from '../../game/game.js';
import { seatOfSide, sideOfSeat } from '../../game/state.js';
import { DEFAULT_LOCALE, translator } from '../../i18n/index.js';

function endingOf(outcome: Outcome): GameRecord['by'] {
  if (outcome.type === 'abort') return 'void';
  if (outcome.type === 'draw' || outcome.reason === 'line') return 'play';
  return outcome.reason === 'resignation' || outcome.reason === 'time' ? outcome.reason : 'forfeit';
}

/** A move took the time since the one before it, which includes any opening choice or pause between them. */
function timesOf({ timeline = [] }: Over): GameRecord['times'] {
  return timeline.slice(1).map((at, index) => {
    const since = timeline[index];
    return at === null || since === null ? null : { at, took: Math.max(at - since, 0) };
  });
}

/** A member who is not in `names` appears by id. */
export function recordOf(game: Over, names: Names): GameRecord {
  const { setup, outcome, event } = game;
  const english = translator(DEFAULT_LOCALE);
  const nameOf = (side: Side): string => {
    const player = game.players[seatOfSide(game, side)];
    if (player.type === 'computer') return `In a Row (${player.level})`;
    if (player.type === 'crowd') return 'A Discord channel';
    return player.type === 'erased' ? 'Unknown' : (names.get(player.id)?.shown ?? `Discord ${player.id}`);
  };
  return {
    rules: setup.rules,
    moves: game.moves,
    setupStones: setup.setupStones,
    names: { x: nameOf('x'), o: nameOf('o') },
    times: timesOf(game),
    endedAt: game.endedAt,
    ...(event && { event: event.name ?? undefined, round: event.round }),
    winner: outcome.type === 'win' ? sideOfSeat(game, outcome.winner) : null,
    by: endingOf(outcome),
    opening: openingTitle(english, setup, game.moves) || undefined,
    comment: courseLines(english, game).join('\n') || undefined,
    fifths: courseOf(game.choices).offered,
  };
}
