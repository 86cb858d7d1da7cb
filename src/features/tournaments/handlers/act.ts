// A click changes the stored tournament and is answered in private. The director alone edits the table, so no edit overtakes another.
import type { Exchange } from '../../../discord/exchange.js';
import type { Values as Words } from '../../../i18n/index.js';
import type { Acted, TournamentRefusal } from '../actions.js';
import { commitChange } from '../held.js';
import type { TournamentParts } from '../parts.js';
import { type Changed, loadTournament, type SavedTournament } from '../storage/tournaments.js';
import { LIMITS, MOST_PLAYERS, type Tournament } from '../tournament.js';

export type Handler<Values = unknown> = (
  parts: TournamentParts,
  exchange: Exchange,
  values: Values & { id: string },
) => Promise<unknown>;
type SavedHandler<Values> = (
  parts: TournamentParts,
  exchange: Exchange,
  saved: SavedTournament,
  values: Values,
) => Promise<unknown>;

export function withTournament<Values>(handler: SavedHandler<Values>): Handler<Values> {
  return async (parts, exchange, values) => {
    const saved = await loadTournament(parts.database.db, values.id);
    if (saved?.tournament.guildId !== exchange.caller.guildId) return exchange.say('tournament.unknown');
    return handler(parts, exchange, saved, values);
  };
}

export function asOrganiser<Values>(handler: SavedHandler<Values>): Handler<Values> {
  return withTournament<Values>((parts, exchange, saved, values) => {
    const { userId, isModerator } = exchange.caller;
    if (!isModerator && userId !== saved.tournament.organiserId) return exchange.say('tournament.not-organiser');
    return handler(parts, exchange, saved, values);
  });
}

/** Null if it was refused, and the caller has been told why. */
export async function act(
  parts: TournamentParts,
  exchange: Exchange,
  { tournament: { id, terms } }: SavedTournament,
  action: (tournament: Tournament) => Acted,
): Promise<Changed<unknown> | null> {
  const changed = await parts.tournamentQueues.run(id, null, () => commitChange(parts, id, action));
  if (changed && !changed.refusal) return changed;
  await refuse(exchange, changed?.refusal ?? 'unknown', { most: MOST_PLAYERS[terms.format] });
  return null;
}

export function refuse(exchange: Exchange, refusal: TournamentRefusal | 'unknown', values?: Words): Promise<void> {
  return exchange.say(`tournament.${refusal}`, { ...LIMITS, ...values });
}
