// What members do to a tournament. Each gives the next one, the same one if there is nothing to do, or a refusal.
import { createRandom } from '../../computer/search/random.js';
import { winnersOf } from './standings.js';
import {
  ended,
  LIMITS,
  type Points,
  plannedRounds,
  type Rights,
  type Tournament,
  withEntrant,
  withLeg,
  withNews,
  withPairing,
} from './tournament.js';

export type TournamentRefusal =
  'over' | 'full' | 'closed' | 'last-round' | 'not-in' | 'too-few' | 'started' | 'no-result';
export type Acted = Tournament | TournamentRefusal;

export function join(tournament: Tournament, userId: string, locale: string): Acted {
  const { entrants, terms, hasStarted, rounds } = tournament;
  if (tournament.ending) return 'over';
  const player = entrants.findIndex((entrant) => entrant.userId === userId);
  if (player >= 0 && entrants[player].isActive) return tournament;
  if (player < 0 && hasStarted && terms.format === 'round-robin') return 'closed';
  if (hasStarted && rounds.length >= plannedRounds(tournament)) return 'last-round';
  if (player >= 0) return withEntrant(tournament, player, { isActive: true, locale });
  if (entrants.length >= LIMITS.most) return 'full';
  return { ...tournament, entrants: [...entrants, { userId, locale, isActive: true }] };
}

export function withdraw(tournament: Tournament, userId: string): Acted {
  const { entrants, hasStarted } = tournament;
  if (tournament.ending) return 'over';
  const player = entrants.findIndex((entrant) => entrant.userId === userId && entrant.isActive);
  if (player < 0) return 'not-in';
  if (hasStarted) return withEntrant(tournament, player, { isActive: false });
  return { ...tournament, entrants: entrants.toSpliced(player, 1) };
}

/** The players' numbers are drawn by lot. */
export function start(tournament: Tournament, rights: Rights, seed: number, now: number): Acted {
  const { entrants, terms } = tournament;
  if (tournament.ending) return 'over';
  if (tournament.hasStarted) return 'started';
  if (entrants.length < LIMITS.fewest) return 'too-few';
  const random = createRandom(seed);
  const lots = entrants.map((entrant) => ({ entrant, lot: random() })).sort((a, b) => a.lot - b.lot);
  return {
    ...tournament,
    terms: { ...terms, rounds: terms.rounds ?? plannedRounds(tournament) },
    rights,
    hasStarted: true,
    entrants: lots.map(({ entrant }) => entrant),
    nextRoundAt: now,
  };
}

export function cancel(tournament: Tournament, now: number): Acted {
  return tournament.ending ? 'over' : ended(tournament, 'cancelled', now);
}

/** Rounds, boards and games count from 0. */
export interface GamePlace {
  readonly round: number;
  readonly board: number;
  readonly game: number;
}

/** Later pairings stand. If it changes who has won, that is announced again. */
export function correct(tournament: Tournament, { round, board, game }: GamePlace, points: Points): Acted {
  const result = tournament.rounds[round]?.pairings[board]?.legs[game]?.result;
  if (!result) return 'no-result';
  if (result.points.every((own, side) => own === points[side])) return tournament;
  const corrected = { result: { points, by: 'correction' } } as const;
  const next = withPairing(tournament, board, (pairing) => withLeg(pairing, game, corrected), round);
  return winnersOf(next).join() === winnersOf(tournament).join() ? next : withNews(next, { type: 'ending' });
}
