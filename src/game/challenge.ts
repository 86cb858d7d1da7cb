import { MINUTE } from '../time.js';
import { startClock } from './clock.js';
import type { Challenge, Game, Header, OpenGame } from './game.js';
import { abort, begin, challengeAllowance, withTurn } from './phases.js';
import { member, type Seat } from './players.js';
import type { Applied } from './refusal.js';
import { seatOf } from './state.js';

/** Per member, over all channels. A challenge counts as one of its host's games. */
export const LIMITS = { challenges: 5, games: 20 } as const;
export const CHALLENGE_COOLDOWN = 5 * MINUTE;
/** Cancelling to correct an option is fine; cancelling again and again is a way to ping someone. */
const FREE_CANCELS = 2;
const ATTENTION_SPAN = MINUTE;

export interface NewGame extends Omit<Header, 'opener' | 'version' | 'interactions'> {
  readonly players: Challenge['players'];
  /** The guest has agreed already, so there is no challenge. The computer always has. */
  readonly isAgreed?: boolean;
}

export function createGame({ isAgreed = false, ...fields }: NewGame, now: number): OpenGame {
  const { setup, seed, players } = fields;
  const opener: Seat = setup.first === 'me' || (setup.first === 'random' && seed % 2 === 0) ? 0 : 1;
  const clock = startClock(challengeAllowance(setup.pace), now);
  const challenge: Challenge = { ...fields, phase: 'challenge', opener, version: 1, interactions: [], clock };
  const guest = players[1];
  return guest && (isAgreed || guest.type === 'computer') ? begin(challenge, guest, now) : challenge;
}

export function answerChallenge(game: Game, answer: 'accept' | 'decline' | 'cancel', by: string, now: number): Applied {
  if (game.phase !== 'challenge') {
    return game.phase === 'unplayed' && game.reason === 'expired' ? 'challenge-expired' : 'challenge-gone';
  }
  const seat = seatOf(game, by);
  if (answer === 'cancel') return seat === 0 ? abort(game, 'cancelled', now) : 'not-your-cancel';
  if (seat === 0) return 'own-challenge';
  if (answer === 'decline') return seat === 1 ? abort(game, 'declined', now) : 'not-your-challenge';
  if (game.players[1] && seat !== 1) return 'not-your-challenge';
  const begun = begin(game, member(by), now);
  return now - game.clock.startedAt > ATTENTION_SPAN ? withTurn(begun, { ping: 0 }) : begun;
}

/** When a host may challenge a guest again, given their games that ended within the cooldown; null means now. */
export function mayChallengeAgainAt(recent: readonly Game[]): number | null {
  const unplayed = recent.filter((game) => game.phase === 'unplayed');
  const cancelled = unplayed.filter(({ reason }) => reason === 'cancelled');
  const unwanted = unplayed.filter(({ reason }) => reason === 'declined' || reason === 'expired');
  const counted = cancelled.length > FREE_CANCELS ? [...unwanted, ...cancelled] : unwanted;
  return counted.length > 0 ? Math.max(...counted.map(({ endedAt }) => endedAt)) + CHALLENGE_COOLDOWN : null;
}
