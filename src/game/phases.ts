// The steps from one phase or turn to the next.
import { DAY, MINUTE } from '../time.js';
import { type Clock, isGameClock, PACE_TABLE, type Pace, startClock } from './clock.js';
import type { AbortReason, Challenge, Game, Header, OpenGame, Outcome, Over, Playing, Turn, Unplayed } from './game.js';
import type { Player, Seat } from './players.js';
import { isSlow, seatToAct } from './state.js';

/** A game is closed after this long on one turn, even where no player's clock is running. */
export const IDLE_LIMIT = 7 * DAY;
/** Inside the life of the challenge's token, so its expiry can be shown even where the channel is closed to the bot. */
const CHALLENGE_LIFE = 10 * MINUTE;

export function challengeAllowance(pace: Pace): number {
  return isGameClock(pace) ? CHALLENGE_LIFE : Math.max(CHALLENGE_LIFE, PACE_TABLE[pace].time);
}

export function turnAllowance(pace: Pace, guest: Player): number {
  return guest.type === 'computer' ? IDLE_LIMIT : PACE_TABLE[pace].time;
}

function firstClock(pace: Pace, guest: Player, now: number): Clock {
  const time = turnAllowance(pace, guest);
  return startClock(
    time,
    now,
    isGameClock(pace) && guest.type !== 'computer' ? { waiting: time, earlier: [] } : undefined,
  );
}

function headerOf(game: Game): Header {
  return {
    id: game.id,
    destination: game.destination,
    rematchOf: game.rematchOf,
    series: game.series,
    event: game.event,
    policy: game.policy,
    setup: game.setup,
    locale: game.locale,
    guestLocale: game.guestLocale,
    marks: game.marks,
    seed: game.seed,
    opener: game.opener,
    version: game.version,
  };
}

function newTurn(number: number, ping: Seat | null): Turn {
  return { number, ping, declined: [], followsUndo: false, offersTakenBack: 0 };
}

export function begin(challenge: Challenge, guest: Player, now: number): Playing {
  const game: Playing = {
    ...headerOf(challenge),
    phase: 'playing',
    players: [challenge.players[0], guest],
    moves: [],
    timeline: [Math.round(now)],
    choices: [],
    assistance: null,
    turn: newTurn(1, null),
    clock: firstClock(challenge.setup.pace, guest, now),
    offer: null,
  };
  return isSlow(game) ? withTurn(game, { ping: seatToAct(game) }) : game;
}

/** After a move, a choice or a takeback. `apply` then presses the clock. */
export function nextTurn(game: Playing, change: Partial<Pick<Playing, 'moves' | 'choices' | 'offer'>>): Playing {
  // "I offer a draw" and then a move is the custom; anything else answers the offer or overtakes it.
  const offer = game.offer?.kind === 'draw' && game.offer.by === seatToAct(game) ? game.offer : null;
  const next = { ...game, offer, ...change };
  return { ...next, turn: newTurn(game.turn.number + 1, isSlow(game) ? seatToAct(next) : null) };
}

export function withTurn(game: Playing, change: Partial<Turn>): Playing {
  return { ...game, turn: { ...game.turn, ...change } };
}

export function assisted(game: Playing): Playing {
  return game.assistance ? game : { ...game, assistance: 'aids' };
}

export function end(game: Playing, outcome: Outcome, now: number): Over {
  const { players, moves, timeline, choices, assistance, turn } = game;
  return Object.assign(headerOf(game), {
    phase: 'over',
    players,
    moves,
    timeline,
    choices,
    assistance,
    lastTurn: turn.number,
    outcome,
    endedAt: now,
    ratingChanges: null,
  } as const);
}

export function abort(game: OpenGame, reason: AbortReason, now: number): Unplayed | Over {
  if (game.phase === 'playing') return end(game, { type: 'abort', reason }, now);
  return Object.assign(headerOf(game), { phase: 'unplayed', players: game.players, reason, endedAt: now } as const);
}
