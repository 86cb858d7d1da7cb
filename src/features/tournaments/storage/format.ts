// The JSON in `tournaments.state`.
import { z } from 'zod';
import { STORED_MARKS, STORED_SETUP } from '../../../store/stored-game.js';
import { FORMATS } from '../tournament.js';

const pair = z.tuple([z.number(), z.number()]).readonly();
const leg = z.object({
  gameId: z.string().nullable(),
  replays: z.int(),
  result: z.object({ points: pair, by: z.enum(['play', 'no-show', 'withdrawal', 'void', 'correction']) }).nullable(),
});
const pairing = z.object({ players: pair, channelId: z.string().nullable(), legs: z.array(leg) });

export const STORED_TOURNAMENT = z.object({
  terms: z.object({
    name: z.string().nullable(),
    format: z.enum(FORMATS),
    rounds: z.int().nullable(),
    setup: STORED_SETUP,
    locale: z.string(),
    isLocaleFixed: z.boolean(),
    marks: STORED_MARKS,
  }),
  rights: z.object({ mayThread: z.boolean(), mayAttach: z.boolean() }),
  createdAt: z.number(),
  hasStarted: z.boolean(),
  /** In the order of their rows in `entrants`, which hold their ids. */
  entrants: z.array(z.object({ locale: z.string(), isActive: z.boolean() })),
  rounds: z.array(z.object({ pairings: z.array(pairing), bye: z.int().nullable() })),
  nextRoundAt: z.number().nullable(),
  pausedAt: z.number().nullable(),
  ending: z.object({ type: z.enum(['finished', 'cancelled', 'expired', 'unreachable']), at: z.number() }).nullable(),
  news: z.array(
    z.discriminatedUnion('type', [
      z.object({ type: z.literal('round'), bye: z.int().nullable() }),
      z.object({ type: z.literal('dropped'), player: z.int() }),
      z.object({ type: z.literal('ending') }),
    ]),
  ),
  newsSent: z.int(),
});
