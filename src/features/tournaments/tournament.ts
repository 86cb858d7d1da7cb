// A tournament as a value. Its players go by number: their place in `entrants`.
import { isSlowPace } from '../../game/clock.js';
import type { Header } from '../../game/game.js';
import type { Setup } from '../../game/setup.js';
import { OPENINGS } from '../../kinds/index.js';
import { DAY, SECOND } from '../../time.js';

export const FORMATS = ['swiss', 'round-robin'] as const;
export type Format = (typeof FORMATS)[number];

export const LIMITS = { fewest: 3, most: 32, rounds: 15, name: 40, open: 5, absences: 2 } as const;
export const UNSTARTED_LIFE = 7 * DAY;
export const LONGEST_PAUSE = 3 * DAY;
export const BETWEEN_ROUNDS = 20 * SECOND;

export interface Terms extends Pick<Header, 'locale' | 'marks'> {
  readonly name: string | null;
  readonly format: Format;
  /** Of a Swiss. Null until the start, unless the organiser gave it. */
  readonly rounds: number | null;
  readonly setup: Setup;
  /** Whether the server has set `locale` for everyone. */
  readonly isLocaleFixed: boolean;
}

/** What the bot could do in the channel when the organiser last acted. */
export interface Rights {
  readonly mayThread: boolean;
  readonly mayAttach: boolean;
}

export interface Entrant {
  /** Null for a member who asked to be forgotten. */
  readonly userId: string | null;
  readonly locale: string;
  readonly isActive: boolean;
}

/** In the order of the pairing's players. */
export type Points = readonly [number, number];

export interface LegResult {
  readonly points: Points;
  readonly by: 'play' | 'no-show' | 'withdrawal' | 'void' | 'correction';
}

/** One game of a pairing. Its id is stored before the game is made, so that it can be made only once. */
export interface Leg {
  readonly gameId: string | null;
  /** How many times its board was lost, and the game posted or played again. */
  readonly replays: number;
  readonly result: LegResult | null;
}

export interface Pairing {
  /** The first opens the first game, and the other any second. */
  readonly players: readonly [number, number];
  /** Where it is played. Null while its thread is still to be made. */
  readonly channelId: string | null;
  readonly legs: readonly Leg[];
}

export interface Round {
  readonly pairings: readonly Pairing[];
  readonly bye: number | null;
}

/** Something still to be posted. */
export type News =
  | { readonly type: 'round'; readonly bye: number | null }
  | { readonly type: 'dropped'; readonly player: number }
  | { readonly type: 'ending' };

export type Ending = 'finished' | 'cancelled' | 'expired' | 'unreachable';

export interface Tournament {
  /** That of the interaction that made it. */
  readonly id: string;
  readonly version: number;
  readonly guildId: string;
  readonly channelId: string;
  readonly organiserId: string | null;
  readonly terms: Terms;
  readonly rights: Rights;
  readonly createdAt: number;
  readonly hasStarted: boolean;
  readonly entrants: readonly Entrant[];
  readonly rounds: readonly Round[];
  readonly nextRoundAt: number | null;
  readonly pausedAt: number | null;
  readonly ending: { readonly type: Ending; readonly at: number } | null;
  readonly news: readonly News[];
  /** How much news has been posted. It numbers the next post, so that a retry repeats none. */
  readonly newsSent: number;
}

/** Where the opening does not even out the first move, each player gets it once. */
export function gamesARound({ setup }: Terms): 1 | 2 {
  return OPENINGS[setup.opening].isBalanced ? 1 : 2;
}

export function isSlow({ terms }: Tournament): boolean {
  return isSlowPace(terms.setup.pace);
}

export function isUnderWay({ hasStarted, ending }: Tournament): boolean {
  return hasStarted && !ending;
}

/** No two players meet twice, so a small field has fewer rounds than were asked for. */
export function plannedRounds({ terms, entrants: { length } }: Tournament): number {
  const everyone = length % 2 === 0 ? length - 1 : length;
  if (terms.format === 'round-robin') return everyone;
  return Math.min(terms.rounds ?? Math.ceil(Math.log2(length)) + 1, everyone);
}

export interface OpenPairing {
  readonly board: number;
  readonly pairing: Pairing;
  /** The game that is being played or is next, and its place in the pairing. */
  readonly leg: Leg;
  readonly game: number;
}

/** Those of the present round that are not decided. */
export function openPairings({ rounds }: Tournament): OpenPairing[] {
  return (rounds.at(-1)?.pairings ?? []).flatMap((pairing, board) => {
    const game = pairing.legs.findIndex(({ result }) => !result);
    return game < 0 ? [] : { board, pairing, leg: pairing.legs[game], game };
  });
}

export function withPairing(
  tournament: Tournament,
  board: number,
  change: (pairing: Pairing) => Pairing,
  round: number = tournament.rounds.length - 1,
): Tournament {
  const { pairings, bye } = tournament.rounds[round];
  const changed = { bye, pairings: pairings.with(board, change(pairings[board])) };
  return { ...tournament, rounds: tournament.rounds.with(round, changed) };
}

export function withLeg(pairing: Pairing, game: number, change: Partial<Leg>): Pairing {
  return { ...pairing, legs: pairing.legs.with(game, { ...pairing.legs[game], ...change }) };
}

export function withEntrant(tournament: Tournament, player: number, change: Partial<Entrant>): Tournament {
  const { entrants } = tournament;
  return { ...tournament, entrants: entrants.with(player, { ...entrants[player], ...change }) };
}

export function withNews(tournament: Tournament, news: News): Tournament {
  return { ...tournament, news: [...tournament.news, news] };
}

/** One that never began ends quietly. */
export function ended(tournament: Tournament, type: Ending, now: number): Tournament {
  const next = { ...tournament, ending: { type, at: now }, nextRoundAt: null, pausedAt: null };
  return tournament.hasStarted ? withNews(next, { type: 'ending' }) : next;
}
