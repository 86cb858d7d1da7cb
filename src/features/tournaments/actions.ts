// What players do to a tournament. Each gives the next one, the same one if there is nothing to do, or a refusal.
import { undecidedLegs, withLeg } from './legs.js';
import { hasRoundsLeft, MOST_PLAYERS, playerOf, type Tournament, withEntrant } from './tournament.js';

export type TournamentRefusal =
  | 'over'
  | 'full'
  | 'closed'
  | 'last-round'
  | 'barred'
  | 'not-in'
  | 'paused'
  | 'nothing-to-start'
  | 'too-few'
  | 'started'
  | 'no-such-player'
  | 'no-result'
  | 'needs-moderator'
  | 'not-asked'
  | 'no-proposal'
  | 'no-deadline'
  | 'games-going';
export type Acted = Tournament | TournamentRefusal;

export function join(tournament: Tournament, userId: string, locale: string): Acted {
  const { entrants, terms, hasStarted, barred, others } = tournament;
  if (tournament.ending) return 'over';
  const player = playerOf(tournament, userId);
  if (player >= 0 && entrants[player].isActive) return tournament;
  if (barred.includes(others.indexOf(userId))) return 'barred';
  if (player < 0 && hasStarted && terms.format === 'round-robin') return 'closed';
  if (!hasRoundsLeft(tournament)) return 'last-round';
  if (player >= 0) return withEntrant(tournament, player, { isActive: true, locale });
  if (entrants.length >= MOST_PLAYERS[terms.format]) return 'full';
  return { ...tournament, entrants: [...entrants, { userId, locale, isActive: true }] };
}

export function withdraw(tournament: Tournament, userId: string): Acted {
  if (tournament.ending) return 'over';
  const player = playerOf(tournament, userId);
  return tournament.entrants[player]?.isActive ? without(tournament, player, 'withdrawal') : 'not-in';
}

/** After the start their points stay, and they forfeit each game that they have been paired for. */
export function without(tournament: Tournament, player: number, by: 'withdrawal' | 'removal'): Tournament {
  if (!tournament.hasStarted) return { ...tournament, entrants: tournament.entrants.toSpliced(player, 1) };
  return undecidedLegs(tournament)
    .filter(({ pairing, leg }) => pairing.players.includes(player) && !leg.ruling)
    .reduce(
      (next, open) =>
        withLeg(next, open, { ruling: { points: open.pairing.players[0] === player ? [0, 1] : [1, 0], by } }),
      withEntrant(tournament, player, { isActive: false, isRemoved: by === 'removal' }),
    );
}
