import type { Move } from '../engine/index.js';
import { MINUTE } from '../time.js';
import { isGameClock, startClock } from './clock.js';
import { type Challenge, type Game, type Header, hasBegun, type OpenGame } from './game.js';
import { abort, begin, challengeAllowance, withTurn } from './phases.js';
import { member, type Seat } from './players.js';
import { ordinaryPolicy } from './policy.js';
import type { Applied } from './refusal.js';
import { seatOf } from './state.js';

/** Per member, over all channels. A challenge counts as one of its host's games. */
export const LIMITS = { challenges: 5, games: 20 } as const;
export const CHALLENGE_COOLDOWN = 5 * MINUTE;
/** Cancelling to correct an option is fine; cancelling again and again is a way to ping someone. */
const FREE_CANCELS = 2;
const ATTENTION_SPAN = MINUTE;

export interface NewGame
  extends Pick<Header, 'id' | 'destination' | 'setup' | 'locale' | 'marks' | 'seed'>,
    Partial<Pick<Header, 'guestLocale' | 'rematchOf' | 'series' | 'event' | 'policy'>> {
  readonly players: Challenge['players'];
  /** The guest has agreed already, so there is no challenge. The computer always has. */
  readonly isAgreed?: boolean;
  /** The first moves of a finished game or of a position from elsewhere, from which this one goes on. */
  readonly moves?: readonly Move[];
}

export function createGame({ isAgreed = false, moves, ...fields }: NewGame, now: number): OpenGame {
  const { setup, seed, players, guestLocale = null, rematchOf = null, event = null } = fields;
  const { policy = ordinaryPolicy(setup.rated) } = fields;
  const opener: Seat = setup.first === 'me' || (setup.first === 'random' && seed % 2 === 0) ? 0 : 1;
  const clock = startClock(challengeAllowance(setup.pace), now);
  const challenge: Challenge = {
    ...fields,
    phase: 'challenge',
    guestLocale,
    rematchOf,
    event,
    policy,
    opener,
    version: 1,
    clock,
  };
  const guest = players[1];
  if (!guest || !(isAgreed || guest.type === 'computer')) return challenge;
  const game = begin(challenge, guest, now);
  return moves ? { ...game, moves, timeline: [...moves.map(() => null), Math.round(now)], assistance: 'retry' } : game;
}

export type ChallengeAnswer = {
  answer: 'accept' | 'decline' | 'cancel';
  /** The language in which the guest should see the board. */
  locale?: string;
  /** Who moves first, whatever was drawn. */
  openerId?: string | null;
  /** The host is looking at another board. */
  isHostBusy?: boolean;
};

export function answerChallenge(
  game: Game,
  { answer, locale = game.locale, openerId, isHostBusy }: ChallengeAnswer,
  by: string,
  now: number,
): Applied {
  if (game.phase !== 'challenge') {
    return game.phase === 'unplayed' && game.reason === 'expired' ? 'challenge-expired' : 'challenge-gone';
  }
  const seat = seatOf(game, by);
  if (answer === 'cancel') return seat === 0 ? abort(game, 'cancelled', now) : 'not-your-cancel';
  if (seat === 0) return 'own-challenge';
  if (answer === 'decline') return seat === 1 ? abort(game, 'declined', now) : 'not-your-challenge';
  if (game.players[1] && seat !== 1) return 'not-your-challenge';
  const kept =
    !!openerId && ({ opener: openerId === by ? 1 : 0, setup: { ...game.setup, keepsColours: true } } as const);
  const begun = begin({ ...game, ...kept, guestLocale: locale === game.locale ? null : locale }, member(by), now);
  const { pace } = game.setup;
  const couldMissIt = pace === '30s' || isGameClock(pace) || now - game.clock.startedAt > ATTENTION_SPAN;
  return couldMissIt || isHostBusy ? withTurn(begun, { ping: 0 }) : begun;
}

/**
 * When a host may challenge a guest again; null means now. `between` holds the games between the two that are open or
 * ended within the cooldown. One that was played clears the challenges before it.
 */
export function mayChallengeAgainAt(between: readonly Game[], hostId: string): number | null {
  const played = between.filter(hasBegun);
  const unplayed = between
    .filter((game) => game.phase === 'unplayed')
    .filter((game) => seatOf(game, hostId) === 0 && !played.some((later) => BigInt(later.id) > BigInt(game.id)));
  const cancelled = unplayed.filter(({ reason }) => reason === 'cancelled');
  const unwanted = unplayed.filter(({ reason }) => reason === 'declined' || reason === 'expired');
  const counted = cancelled.length > FREE_CANCELS ? [...unwanted, ...cancelled] : unwanted;
  return counted.length > 0 ? Math.max(...counted.map(({ endedAt }) => endedAt)) + CHALLENGE_COOLDOWN : null;
}
