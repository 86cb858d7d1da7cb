import { beginTurn, challengeLife, end, MINUTE } from './clock.js';
import { ANYONE, type Game, hasBegun, isAgainstComputer, type Seat } from './game.js';
import type { Applied } from './refusal.js';

/** Per member, over all channels. A challenge counts as one of its host's games. */
export const LIMITS = { challenges: 5, games: 20 } as const;
export const CHALLENGE_COOLDOWN = 5 * MINUTE;
/** Cancelling to correct an option is fine; cancelling again and again is a way to ping someone. */
const FREE_CANCELS = 2;
const ATTENTION_SPAN = MINUTE;

export type Founding = Pick<
  Game,
  'id' | 'guildId' | 'channelId' | 'players' | 'setup' | 'locale' | 'marks' | 'seed' | 'rematchOf'
>;

/** A challenge, or a game already under way when the guest is the computer. */
export function createGame(founding: Founding, now: number): Game {
  const { setup, seed, players } = founding;
  const opener: Seat = setup.first === 'me' || (setup.first === 'random' && seed % 2 === 0) ? 0 : 1;
  const challenge: Game = {
    ...founding,
    version: 1,
    turn: 0,
    turnBeganAt: now,
    deadline: now + challengeLife(setup.pace),
    alert: players[1] === ANYONE ? null : 1,
    interactions: [founding.id],
    opener,
    xSeat: opener,
    moves: [],
    swap2: setup.opening === 'swap2' ? 'place-three' : null,
    openingLength: 0,
    offer: null,
    declined: [],
    pickedColumn: null,
    cursor: null,
    outcome: null,
    endedAt: null,
    ratingChanges: null,
    closed: false,
  };
  return isAgainstComputer(challenge) ? beginTurn(challenge, challenge, now) : challenge;
}

export function answerChallenge(game: Game, answer: 'accept' | 'decline' | 'cancel', by: string, now: number): Applied {
  const [host, guest] = game.players;
  if (game.outcome || hasBegun(game))
    return game.outcome?.reason === 'expired' ? 'challenge-expired' : 'challenge-gone';
  if (answer === 'cancel') {
    return by === host ? end(game, { type: 'abort', reason: 'cancelled' }, now) : 'not-your-cancel';
  }
  if (by === host) return 'own-challenge';
  if (answer === 'decline') {
    return by === guest ? end(game, { type: 'abort', reason: 'declined' }, now) : 'not-your-challenge';
  }
  if (guest !== ANYONE && by !== guest) return 'not-your-challenge';
  const begun = beginTurn(game, { ...game, players: [host, by] }, now);
  return now - game.turnBeganAt > ATTENTION_SPAN ? { ...begun, alert: 0 } : begun;
}

/** When a host may challenge a guest again, given their games that ended within the cooldown; null means now. */
export function mayChallengeAgainAt(recent: readonly Game[]): number | null {
  const unplayed = recent.filter((game) => !hasBegun(game));
  const cancelled = unplayed.filter((game) => game.outcome?.reason === 'cancelled');
  const unwanted = unplayed.filter(({ outcome }) => outcome?.reason === 'declined' || outcome?.reason === 'expired');
  const counted = cancelled.length > FREE_CANCELS ? [...unwanted, ...cancelled] : unwanted;
  return counted.length > 0 ? Math.max(...counted.map((game) => game.endedAt ?? 0)) + CHALLENGE_COOLDOWN : null;
}
