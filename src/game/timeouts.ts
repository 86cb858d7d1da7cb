// What the passing of time does to a game. A clock does not run on a turn that nobody has been shown.
import { HOUR, SECOND } from '../time.js';
import {
  afterOutage,
  handOver,
  type Outage,
  PACE_TABLE,
  refund,
  startClock,
  timeLeft,
  timeUsed,
  turnBack,
} from './clock.js';
import { type Game, isOpen, type OpenGame, type Playing } from './game.js';
import { isPaused, needsPause, paused } from './pause.js';
import { abort, end, IDLE_LIMIT, turnAllowance, withTurn } from './phases.js';
import { otherSeat } from './players.js';
import { bothHaveActed, isAgainstComputer, isSlow, seatToAct } from './state.js';

const SHOWING_ALLOWANCE = 3 * SECOND;
const REMINDER_LEAD = 4 * HOUR;
/** Nobody asked for an assigned game's board just now, so its clocks start this long after it appears. */
export const TIME_TO_ARRIVE = 30 * SECOND;

/** Whether a player can lose on time. */
export function isTimed(game: Game): boolean {
  return game.phase === 'playing' && !isAgainstComputer(game);
}

/** When time alone will end the game. */
export function timesOutAt(game: Game, turnWasShown: boolean): number | null {
  if (!isOpen(game)) return null;
  return isTimed(game) && !turnWasShown && !isPaused(game) ? game.clock.startedAt + IDLE_LIMIT : game.clock.deadline;
}

/** When the player to act in a slow game is reminded. */
export function remindsAt(game: Game): number | null {
  return game.phase === 'playing' && isSlow(game) && !isPaused(game) ? game.clock.deadline - REMINDER_LEAD : null;
}

/** The game with the time of these outages given back, which come oldest first. */
export function afterOutages(game: OpenGame, outages: readonly Outage[]): OpenGame {
  return outages.length > 0 ? { ...game, clock: outages.reduce(afterOutage, game.clock) } : game;
}

/** The game with as much time left, at least, as after an outage. */
export function withGrace(game: OpenGame, now: number): OpenGame {
  return afterOutages(game, [{ beganAt: now, endedAt: now }]);
}

export function applyTime(game: Game, now: number, turnWasShown: boolean): Game {
  if (!isOpen(game)) return game;
  if (isPaused(game)) return now < game.clock.deadline ? game : abort(game, 'deserted', now);
  if (game.phase === 'playing' && turnWasShown && needsPause(game)) return paused(game, now);
  const isHeld = isTimed(game) && !turnWasShown;
  if (now < (timesOutAt(game, turnWasShown) ?? now)) return isHeld ? { ...game, clock: refund(game.clock, now) } : game;
  if (game.phase === 'challenge') return abort(game, 'expired', now);
  if (isHeld || !isTimed(game)) return abort(game, 'idle', now);
  if (!bothHaveActed(game) && game.policy.allowsAbort) return abort(game, 'no-show', now);
  const seat = seatToAct(game);
  const hasShownUp = bothHaveActed(game) || (seat === game.opener && game.moves.length > 0);
  return end(game, { type: 'win', winner: otherSeat(seat), reason: hasShownUp ? 'time' : 'forfeit' }, now);
}

/** The game with its clock started afresh, if showing the turn took more than a moment of the player's time. */
export function afterSlowShowing(game: Game, now: number, isNewBoard: boolean): Playing | null {
  if (game.phase !== 'playing' || !isTimed(game) || isPaused(game)) return null;
  const { clock } = game;
  const lead = isNewBoard && game.policy.isAssigned ? TIME_TO_ARRIVE : 0;
  if (timeUsed(clock, now + lead) <= SHOWING_ALLOWANCE) return null;
  return { ...game, clock: lead ? startClock(clock.allowance, now + lead, clock.reserve) : refund(clock, now) };
}

/**
 * `next` with the clock for its new turn. A game clock gains its increment only when the turn passes to the other player,
 * so that a run of opening stones or offers counts as one move.
 */
export function withClockPressed(before: Playing, next: Playing, arrivedAt: number, pressedAt: number): Playing {
  const { clock, setup } = before;
  // A quick first move does not cut short the other player's time to arrive.
  const now = before.policy.isAssigned ? Math.max(pressedAt, clock.startedAt) : pressedAt;
  const { reserve } = clock;
  const left = timeLeft(clock, arrivedAt);
  const isSamePlayer = seatToAct(next) === seatToAct(before);
  if (reserve) {
    const undone = before.moves.length - next.moves.length;
    if (undone > 0) return { ...next, clock: turnBack(clock, reserve, undone, now) };
    const kept = left + (PACE_TABLE[setup.pace].increment ?? 0);
    return { ...next, clock: isSamePlayer ? startClock(left, now, reserve) : handOver(clock, reserve, kept, now) };
  }
  const isTakenBack = next.choices.length < before.choices.length;
  if (isTimed(next) && isSamePlayer && (isTakenBack || before.turn.offersTakenBack > 0)) {
    const offersTakenBack = before.turn.offersTakenBack + (isTakenBack ? 1 : -1);
    return withTurn({ ...next, clock: startClock(left, now) }, { offersTakenBack });
  }
  return { ...next, clock: startClock(turnAllowance(setup.pace, next.players[1]), now) };
}
