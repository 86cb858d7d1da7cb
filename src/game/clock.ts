import { bothHaveMoved, type Game, hasBegun, isAgainstComputer, type Outcome, otherSeat, seatToAct } from './game.js';
import type { Pace } from './setup.js';

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const DAY = 24 * 60 * MINUTE;

const PACE_MS: Record<Pace, number> = { '30s': 30 * SECOND, '5m': 5 * MINUTE, '1d': DAY };
const SHOWING_ALLOWANCE = 3 * SECOND;
const IDLE_LIMIT = 7 * DAY;
/** Inside the life of the challenge's token, so its expiry can be shown even where the channel is closed to the bot. */
const CHALLENGE_LIFE = 10 * MINUTE;

export function challengeLife(pace: Pace): number {
  return Math.max(CHALLENGE_LIFE, PACE_MS[pace]);
}

export function hasClock(game: Game): boolean {
  return hasBegun(game) && !game.outcome && !isAgainstComputer(game);
}

/** Starts the next turn of `next`, which is `game` after a move, a choice or a takeback. */
export function beginTurn(game: Game, next: Game, now: number): Game {
  const againstComputer = isAgainstComputer(game);
  const actor = seatToAct(next);
  const changesHands = !hasBegun(game) || actor !== seatToAct(game);
  return {
    ...next,
    turn: game.turn + 1,
    turnBeganAt: now,
    deadline: now + (againstComputer ? IDLE_LIMIT : PACE_MS[game.setup.pace]),
    alert: !againstComputer && game.setup.pace === '1d' && changesHands ? actor : null,
    declined: [],
    pickedColumn: null,
    cursor: null,
  };
}

export function end(game: Game, outcome: Outcome, now: number): Game {
  return { ...game, outcome, endedAt: now, deadline: null, alert: null, offer: null, pickedColumn: null, cursor: null };
}

/** The game with its clock started afresh, if showing the turn took more than a moment of the player's time. */
export function afterSlowShowing(game: Game, now: number): Game | false {
  const deadline = now + PACE_MS[game.setup.pace];
  return hasClock(game) && deadline - (game.deadline ?? deadline) > SHOWING_ALLOWANCE && { ...game, deadline };
}

/** When time alone will next change the game. */
export function settlesAt(game: Game, turnWasShown: boolean): number | null {
  return hasClock(game) && !turnWasShown ? game.turnBeganAt + IDLE_LIMIT : game.deadline;
}

/** Applies the passing of time. A clock does not run on a turn that nobody has been shown. */
export function settle(game: Game, now: number, turnWasShown: boolean): Game {
  const limit = settlesAt(game, turnWasShown);
  const clockIsHeld = hasClock(game) && !turnWasShown;
  if (limit === null || now < limit) return clockIsHeld ? { ...game, deadline: now + PACE_MS[game.setup.pace] } : game;
  if (!hasBegun(game)) return end(game, { type: 'abort', reason: 'expired' }, now);
  if (clockIsHeld || isAgainstComputer(game)) return end(game, { type: 'abort', reason: 'idle' }, now);
  if (!bothHaveMoved(game)) return end(game, { type: 'abort', reason: 'no-show' }, now);
  return end(game, { type: 'win', winner: otherSeat(seatToAct(game)), reason: 'time' }, now);
}
