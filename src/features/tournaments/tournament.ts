// A tournament as a value. Its players go by number: their place in `entrants`.

import { z } from 'zod';
import { isSlowPace } from '../../game/clock.js';
import { OPENINGS } from '../../kinds/index.js';
import { STORED_MARKS, STORED_SETUP } from '../../store/stored-game.js';
import { DAY, SECOND } from '../../time.js';

export const FORMATS = ['swiss', 'round-robin'] as const;
export type Format = (typeof FORMATS)[number];

export const LIMITS = { fewest: 3, most: 32, rounds: 15, name: 40, open: 5, absences: 2 } as const;
export const UNSTARTED_LIFE = 7 * DAY;
export const LONGEST_PAUSE = 3 * DAY;
export const BETWEEN_ROUNDS = 20 * SECOND;

/** In the order of the pairing's players. */
const pair = z.tuple([z.number(), z.number()]).readonly();

/** One game of a pairing. Its id is stored before the game is made, so that it can be made only once. */
const leg = z.object({
  gameId: z.string().nullable(),
  /** How many times its board was lost, and the game posted or played again. */
  replays: z.int(),
  result: z.object({ points: pair, by: z.enum(['play', 'no-show', 'withdrawal', 'void', 'correction']) }).nullable(),
});

const pairing = z.object({
  /** The first opens the first game, and the other any second. */
  players: pair,
  /** Where it is played. Null while its thread is still to be made. */
  channelId: z.string().nullable(),
  legs: z.array(leg),
});

/** The JSON in `tournaments.state`. */
export const STORED_TOURNAMENT = z.object({
  terms: z.object({
    name: z.string().nullable(),
    format: z.enum(FORMATS),
    /** Of a Swiss. Null until the start, unless the organiser gave it. */
    rounds: z.int().nullable(),
    setup: STORED_SETUP,
    locale: z.string(),
    /** Whether the server has set `locale` for everyone. */
    isLocaleFixed: z.boolean(),
    marks: STORED_MARKS,
  }),
  /** What the bot could do in the channel when the organiser last acted. */
  rights: z.object({ mayThread: z.boolean(), mayAttach: z.boolean() }),
  createdAt: z.number(),
  hasStarted: z.boolean(),
  /** In the order of their rows in `entrants`, which hold their ids. */
  entrants: z.array(z.object({ locale: z.string(), isActive: z.boolean() })),
  rounds: z.array(z.object({ pairings: z.array(pairing), bye: z.int().nullable() })),
  nextRoundAt: z.number().nullable(),
  pausedAt: z.number().nullable(),
  ending: z.object({ type: z.enum(['finished', 'cancelled', 'expired', 'unreachable']), at: z.number() }).nullable(),
  /** Announcements that are still to be posted. */
  news: z.array(
    z.discriminatedUnion('type', [
      z.object({ type: z.literal('round'), bye: z.int().nullable() }),
      z.object({ type: z.literal('dropped'), player: z.int() }),
      z.object({ type: z.literal('ending') }),
    ]),
  ),
  /** How many have been posted. It numbers the next post, so that a retry repeats none. */
  newsSent: z.int(),
});
type Stored = Readonly<z.infer<typeof STORED_TOURNAMENT>>;

export interface Tournament extends Stored {
  /** That of the interaction that made it. */
  readonly id: string;
  readonly version: number;
  readonly guildId: string;
  readonly channelId: string;
  readonly organiserId: string | null;
  readonly entrants: Entrant[];
}

/** `userId` is null for a member who asked to be forgotten. */
export type Entrant = Stored['entrants'][number] & { readonly userId: string | null };
export type Terms = Stored['terms'];
export type Rights = Stored['rights'];
export type Round = Stored['rounds'][number];
export type News = Stored['news'][number];
export type Ending = NonNullable<Stored['ending']>['type'];
export type Pairing = z.infer<typeof pairing>;
export type Leg = z.infer<typeof leg>;
export type LegResult = NonNullable<Leg['result']>;
export type Points = LegResult['points'];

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
