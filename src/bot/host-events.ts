// Turns what has happened into the events that a host bot hears.

import type { EventEmitter } from 'node:events';
import { dateOf, type SolvedDaily } from '../features/puzzles/index.js';
import { finalStandings, type Tournament } from '../features/tournaments/index.js';
import { crowdOf } from '../game/crowd.js';
import type { Over } from '../game/game.js';
import { type Seat, userIdOf } from '../game/players.js';
import { seatOfSide } from '../game/state.js';
import { commandOf } from '../kinds/index.js';
import type { DailySolved, GameEnd, HostEvents, TournamentEnd } from './host-types.js';
import type { Observer } from './parts.js';

export function observerFor(events: EventEmitter<HostEvents>): Observer {
  return {
    gameEnded(game) {
      const end = describeEnd(game);
      if (end) events.emit('gameEnd', end);
    },
    tournamentEnded: (tournament) => events.emit('tournamentEnd', describeTournamentEnd(tournament)),
    dailySolved: (solved) => events.emit('dailySolved', describeDaily(solved)),
  };
}

/** Null for a crowd's game, since a host relies on `players` and `winnerId` being users. */
export function describeEnd(game: Over): GameEnd | null {
  if (crowdOf(game)) return null;
  const { id, destination, setup, moves, players, outcome } = game;
  // Nobody is erased before their game has ended.
  const idOf = (seat: Seat): string => userIdOf(players[seat]) ?? '';
  return {
    id,
    game: commandOf(setup.kind),
    ...destination,
    rules: { ...setup.rules },
    players: { x: idOf(seatOfSide(game, 'x')), o: idOf(seatOfSide(game, 'o')) },
    moves: [...moves],
    result: outcome.type,
    winnerId: outcome.type === 'win' ? idOf(outcome.winner) : null,
    reason: outcome.reason,
  };
}

function describeTournamentEnd(tournament: Tournament): TournamentEnd {
  const { id, guildId, channelId, terms, ending, entrants } = tournament;
  return {
    id,
    game: commandOf(terms.setup.kind),
    guildId,
    channelId,
    name: terms.name,
    result: ending?.type === 'finished' ? 'finished' : 'abandoned',
    standings: finalStandings(tournament).flatMap(({ player, rank, points }) => {
      const { userId } = entrants[player];
      return userId ? { userId, place: rank, points } : [];
    }),
  };
}

function describeDaily({ caller, kind, day, attempt }: SolvedDaily): DailySolved {
  const [{ userId, guildId, channelId }, { misses, hadHint }] = [caller, attempt];
  return { userId, game: commandOf(kind), guildId, channelId, date: dateOf(day), misses, hadHint };
}
