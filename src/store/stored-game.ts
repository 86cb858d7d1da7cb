// What a stored game must look like. Our own writes always fit; a bad disk or a hand's edit may not.
import { z } from 'zod';
import { LEVELS } from '../computer/levels/levels.js';
import { CONTROLS, STYLES } from '../diagram/index.js';
import { BANS, COLOUR_CHOICES, DRAWS } from '../engine/index.js';
import { type Clock, PACES } from '../game/clock.js';
import { ABORT_REASONS, type Game } from '../game/game.js';
import { CROWD_PACES } from '../game/players.js';
import { FIRSTS, type Setup } from '../game/setup.js';
import { KIND_NAMES, KINDS, OPENING_NAMES } from '../kinds/index.js';

const seat = z.literal([0, 1]);
const moves = z.array(z.int());

export const STORED_MARKS = z.object({ x: z.string(), o: z.string() }).nullable();
export const STORED_RULES = z.object({
  size: z.int(),
  line: z.int(),
  ruleSet: z.string(),
  given: z.int().optional(),
});

export const STORED_SETUP: z.ZodType<Setup> = z
  .object({
    kind: z.enum(KIND_NAMES),
    rules: STORED_RULES,
    opening: z.enum(OPENING_NAMES),
    first: z.enum(FIRSTS),
    pace: z.enum(PACES),
    rated: z.boolean(),
    style: z.enum(STYLES),
    controls: z.enum(CONTROLS),
    setupStones: z.int().optional(),
    again: z.object({ moves: moves.optional(), opening: z.enum(OPENING_NAMES).optional() }).optional(),
    keepsColours: z.literal(true).optional(),
  })
  .refine(
    ({ kind, rules: { size } }) =>
      size >= KINDS[kind].sizes.min && size <= (KINDS[kind].imports?.largest ?? KINDS[kind].sizes.max),
  );

const player = z.discriminatedUnion('type', [
  z.object({ type: z.literal('member'), id: z.string() }),
  z.object({
    type: z.literal('computer'),
    id: z.string(),
    level: z.enum(LEVELS),
    isMatched: z.literal(true).optional(),
  }),
  z.object({ type: z.literal('crowd'), id: z.string(), pace: z.enum(CROWD_PACES) }),
  z.object({ type: z.literal('erased') }),
]);

export const STORED_CLOCK: z.ZodType<Clock> = z.object({
  allowance: z.number(),
  startedAt: z.number(),
  deadline: z.number(),
  creditedUntil: z.number(),
  reserve: z.object({ waiting: z.number(), earlier: z.array(z.number()) }).optional(),
  pausedWith: z.number().optional(),
});

const choice = z.union([
  z.enum(COLOUR_CHOICES),
  z.object({ type: z.literal('swap'), after: z.int() }),
  z.object({ type: z.literal('count'), count: z.int() }),
  z.object({ type: z.literal('fifth'), point: z.int().nonnegative() }),
]);

const outcome = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('win'),
    winner: seat,
    reason: z.enum(['line', ...BANS, 'resignation', 'time', 'forfeit']),
  }),
  z.object({ type: z.literal('draw'), reason: z.enum([...DRAWS, 'agreement']) }),
  z.object({ type: z.literal('abort'), reason: z.enum(ABORT_REASONS) }),
]);

const offer = z.object({ id: z.int(), kind: z.enum(['draw', 'undo']), by: seat });
const ratingChange = z.object({ before: z.number(), after: z.number(), provisional: z.boolean() });

const header = z.object({
  id: z.string(),
  destination: z.object({ guildId: z.string().nullable(), channelId: z.string() }),
  rematchOf: z.string().nullable(),
  series: z.object({ wins: z.tuple([z.int(), z.int()]), draws: z.int() }).optional(),
  event: z.object({ id: z.string(), name: z.string().nullable(), round: z.int(), game: z.int().optional() }).nullable(),
  policy: z.object({
    allowsHelp: z.boolean(),
    allowsAbort: z.boolean(),
    allowsLossOnTime: z.boolean(),
    isAssigned: z.boolean(),
    pauseLimit: z.number(),
  }),
  setup: STORED_SETUP,
  locale: z.string(),
  guestLocale: z.string().nullable(),
  marks: STORED_MARKS,
  seed: z.number(),
  opener: seat,
  version: z.int(),
  players: z.tuple([player, player.nullable()]),
});

const begun = header.extend({
  players: z.tuple([player, player]),
  moves,
  timeline: z.array(z.number().nullable()).optional(),
  choices: z.array(choice),
  assistance: z.enum(['aids', 'retry']).nullable(),
});

const game = z.discriminatedUnion('phase', [
  header.extend({ phase: z.literal('challenge'), clock: STORED_CLOCK }),
  header.extend({ phase: z.literal('unplayed'), reason: z.enum(ABORT_REASONS), endedAt: z.number() }),
  begun.extend({
    phase: z.literal('playing'),
    turn: z.object({
      number: z.int(),
      ping: seat.nullable(),
      declined: z.array(offer),
      followsUndo: z.boolean(),
      offersTakenBack: z.int(),
    }),
    clock: STORED_CLOCK,
    offer: offer.nullable(),
  }),
  begun.extend({
    phase: z.literal('over'),
    lastTurn: z.int(),
    outcome,
    endedAt: z.number(),
    ratingChanges: z.tuple([ratingChange, ratingChange]).nullable(),
  }),
]);

/** It is compiled, since every click reads a game. */
export const STORED_GAME: z.ZodType<Game> = z.compile(game);
