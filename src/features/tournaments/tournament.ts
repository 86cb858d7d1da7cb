// A tournament as a value. Its players go by number: their place in `entrants`.

import { z } from 'zod';
import { isSlowPace } from '../../game/clock.js';
import { OPENINGS } from '../../kinds/index.js';
import { STORED_CLOCK, STORED_MARKS, STORED_SETUP } from '../../store/stored-game.js';
import { DAY, SECOND } from '../../time.js';

export const FORMATS = ['swiss', 'round-robin'] as const;
export type Format = (typeof FORMATS)[number];

export const LIMITS = { fewest: 3, rounds: 15, name: 40, open: 5, absences: 2 } as const;
/** A round robin of 32 is already 496 pairings. */
export const MOST_PLAYERS: Record<Format, number> = { swiss: 128, 'round-robin': 32 };
export const LONGEST_PAUSE = 3 * DAY;
export const DEFAULT_BREAK = 20 * SECOND;

/** In the order of the pairing's players. */
const pair = z.tuple([z.number(), z.number()]).readonly();

/** `unmet` is for two players who were both ready in the window, but never together. */
const result = z.object({
  points: pair,
  by: z.enum(['play', 'no-show', 'unmet', 'withdrawal', 'removal', 'void', 'correction']),
});

/** One game of a pairing. Its id is stored before the game is made, so that it can be made only once. */
const leg = z.object({
  gameId: z.string().nullable(),
  /** How many times its board was lost, and the game posted or played again. */
  replays: z.int(),
  result: result.nullable(),
  /** The result that it is to get, as soon as the director has stopped any game of it. */
  ruling: result.optional(),
  /** A result that the organiser wants for their own game, until the opponent agrees. */
  proposal: pair.optional(),
});

const pairing = z.object({
  /** The first opens the first game, and the other any second. */
  players: pair,
  /** Where it is played. Null while its thread is still to be made. */
  channelId: z.string().nullable(),
  legs: z.array(leg),
  /** Only while it waits in a window: when each player last pressed Ready. */
  readyAt: z.tuple([z.number().nullable(), z.number().nullable()]).readonly().optional(),
});

/** Rounds, boards and games count from 0. */
const pairingPlace = z.object({ round: z.int(), board: z.int() });
const gamePlace = pairingPlace.extend({ game: z.int() });

/** `by`, `member` and `members` are places in `others`. */
const news = z.discriminatedUnion('type', [
  z.object({ type: z.literal('round'), bye: z.int().nullable() }),
  z.object({ type: z.literal('reminder') }),
  z.object({ type: z.literal('missed-start') }),
  z.object({ type: z.literal('lacking-role'), members: z.array(z.int()) }),
  z.object({ type: z.literal('ready'), player: z.int() }),
  z.object({ type: z.literal('forfeits'), places: z.array(gamePlace) }),
  z.object({ type: z.literal('dropped'), player: z.int() }),
  z.object({ type: z.literal('removed'), by: z.int(), member: z.int() }),
  z.object({ type: z.literal('proposal'), by: z.int(), place: gamePlace }),
  z.object({
    type: z.literal('result'),
    by: z.int(),
    agreedBy: z.int().optional(),
    place: gamePlace,
    from: pair.optional(),
    to: pair,
    /** Only if this changes who has won the tournament. */
    formerWinners: z.array(z.int()).optional(),
  }),
  z.object({ type: z.literal('extended'), by: z.int() }),
  z.object({ type: z.literal('hurried'), by: z.int() }),
  z.object({ type: z.literal('ending'), by: z.int().optional() }),
]);

/** The JSON in `tournaments.state`. A field has a default if an earlier format lacks it. */
export const STORED_TOURNAMENT = z.object({
  terms: z.object({
    name: z.string().nullable(),
    format: z.enum(FORMATS),
    /** Of a Swiss. Null until the start, unless the organiser gave it. */
    rounds: z.int().nullable(),
    /** Of a pairing. Null leaves it to the opening. */
    games: z.int().nullable().default(null),
    break: z.number().default(DEFAULT_BREAK),
    /** How long each round waits for its players to press Ready. Null if its games start at once. */
    window: z.number().nullable().default(null),
    /** Every game of every round opens at the start. */
    isAllAtOnce: z.boolean().default(false),
    setup: STORED_SETUP,
    locale: z.string(),
    /** Whether the server has set `locale` for everyone. */
    isLocaleFixed: z.boolean(),
    marks: STORED_MARKS,
  }),
  /** What the bot could do in the channel when the organiser last acted, and the channel that it belongs to. */
  rights: z.object({ mayThread: z.boolean(), mayAttach: z.boolean(), parentId: z.string().optional() }),
  createdAt: z.number(),
  hasStarted: z.boolean(),
  /** Why it did not start at the time that was set, for as long as it still waits. */
  missedStart: z.object({ at: z.number(), cause: z.enum(['too-few', 'wrong-channel', 'offline']) }).optional(),
  /** In the order of their rows in `entrants`, which hold their ids. */
  entrants: z.array(z.object({ locale: z.string(), isActive: z.boolean(), isRemoved: z.boolean().optional() })),
  /** Those of `others` who were removed, and may not join again. */
  barred: z.array(z.int()).default([]),
  rounds: z.array(z.object({ pairings: z.array(pairing), bye: z.int().nullable() })),
  /** In a small Swiss, one way to pair all the rounds that are left. */
  reserve: z.array(z.array(pair)).default([]),
  /** Before the start, this is the time that was set for it. */
  nextRoundAt: z.number().nullable(),
  /** The present round's, while any pairing waits in it. */
  window: STORED_CLOCK.nullable().default(null),
  /** When to remind the players of the next round, or of the window's end. */
  remindAt: z.number().nullable().default(null),
  pausedAt: z.number().nullable(),
  ending: z.object({ type: z.enum(['finished', 'cancelled', 'expired', 'unreachable']), at: z.number() }).nullable(),
  /** Announcements that are still to be posted. */
  news: z.array(news),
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
  /** The ids of members who are named other than as players: those who managed it, and those who were removed. */
  readonly others: readonly (string | null)[];
  /** By player, the places that were announced at the end. They stand until a correction, even if the rules change. */
  readonly finalRanks?: readonly number[];
}

/** `userId` is null for a member who asked to be forgotten. */
export type Entrant = Stored['entrants'][number] & { readonly userId: string | null };
export type Terms = Stored['terms'];
export type Rights = Stored['rights'];
export type Round = Stored['rounds'][number];
export type News = z.infer<typeof news>;
export type Ending = NonNullable<Stored['ending']>['type'];
export type Pairing = z.infer<typeof pairing>;
export type PairingPlace = z.infer<typeof pairingPlace>;
export type GamePlace = z.infer<typeof gamePlace>;
export type Leg = z.infer<typeof leg>;
export type LegResult = z.infer<typeof result>;
export type Points = LegResult['points'];

/** By default, each player gets the first move once where the opening does not even it out. */
export function gamesARound({ games, setup }: Terms): number {
  return games ?? (OPENINGS[setup.opening].isBalanced ? 1 : 2);
}

export function isSlow({ terms }: Tournament): boolean {
  return isSlowPace(terms.setup.pace);
}

/** Whether its players must be there when a round begins. */
export function isLive(tournament: Tournament): boolean {
  return !isSlow(tournament) && tournament.terms.window === null;
}

export function isUnderWay({ hasStarted, ending }: Tournament): boolean {
  return hasStarted && !ending;
}

/** No two players meet twice, so a small field has fewer rounds than were asked for. */
export function plannedRounds({ terms, entrants }: Tournament): number {
  const players = Math.max(entrants.length, LIMITS.fewest);
  const everyone = players % 2 === 0 ? players - 1 : players;
  if (terms.format === 'round-robin') return everyone;
  return Math.min(terms.rounds ?? Math.ceil(Math.log2(players)) + 1, everyone);
}

export function hasRoundsLeft(tournament: Tournament): boolean {
  return tournament.rounds.length < plannedRounds(tournament);
}

/** -1 for a member who has not entered. */
export function playerOf({ entrants }: Tournament, userId: string): number {
  return entrants.findIndex((entrant) => entrant.userId === userId);
}

export function activePlayers({ entrants }: Tournament): number[] {
  return entrants.flatMap(({ isActive }, player) => (isActive ? player : []));
}

export function withEntrant(tournament: Tournament, player: number, change: Partial<Entrant>): Tournament {
  const { entrants } = tournament;
  return { ...tournament, entrants: entrants.with(player, { ...entrants[player], ...change }) };
}

/** The tournament with these members among its `others`, and their places there. */
export function naming(tournament: Tournament, ...userIds: string[]): [Tournament, ...number[]] {
  const others = [...tournament.others, ...new Set(userIds.filter((id) => !tournament.others.includes(id)))];
  return [{ ...tournament, others }, ...userIds.map((id) => others.indexOf(id))];
}

export function withNews(tournament: Tournament, item: News): Tournament {
  return { ...tournament, news: [...tournament.news, item] };
}

/** One that nobody had entered, or that merely expired, ends quietly. `by` is whoever cancelled it. */
export function ended(tournament: Tournament, type: Ending, now: number, by?: number): Tournament {
  const next = {
    ...tournament,
    ending: { type, at: now },
    nextRoundAt: null,
    missedStart: undefined,
    window: null,
    remindAt: null,
    pausedAt: null,
  };
  const isNews = tournament.hasStarted || (by !== undefined && tournament.entrants.length > 0);
  return isNews ? withNews(next, { type: 'ending', by }) : next;
}
