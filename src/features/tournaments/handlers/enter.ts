// What any member can do.
import { nearestLocale } from '../../../i18n/index.js';
import { admit } from '../../settings/index.js';
import { join, withdraw } from '../actions.js';
import { liveGames } from '../held.js';
import { privateTable } from '../messages/table.js';
import { withResults } from '../results.js';
import { act, withTournament } from './act.js';

export const joinTournament = withTournament(async (parts, exchange, saved) => {
  if (!(await admit(parts.database.db, exchange))) return;
  const locale = nearestLocale(exchange.interaction.locale);
  const joined = await act(parts, exchange, saved, (tournament) => join(tournament, exchange.caller.userId, locale));
  if (joined) await exchange.say(joined.tournament.hasStarted ? 'tournament.you-joined-late' : 'tournament.you-joined');
});

export const leaveTournament = withTournament(async (parts, exchange, saved) => {
  const left = await act(parts, exchange, saved, (tournament) => withdraw(tournament, exchange.caller.userId));
  if (left) await exchange.say(left.tournament.hasStarted ? 'tournament.you-withdrew' : 'tournament.you-left');
});

/** It is pressed as a game ends, so it takes in the results that the director has yet to store. */
export const showStandings = withTournament(async (parts, exchange, saved) => {
  const games = await liveGames(parts, saved.tournament);
  const tournament = withResults(saved.tournament, games, parts.now());
  await exchange.tell(privateTable(exchange.t, { ...saved, tournament }, games));
});
