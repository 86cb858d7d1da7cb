// Players do not wait at a board through a long outage. Their game is paused until one of them is back.
import { HOUR, MINUTE } from '../time.js';
import { GRACE, PACE_TABLE } from './clock.js';
import type { Game, Playing } from './game.js';
import { isAgainstComputer, isSlow, seatOf, seatToAct } from './state.js';

/** A turn that has been held up for this long in all is paused. */
export const LONG_DELAY = 2 * MINUTE;
/** The least time that a player has after a pause: in a slow game, or when it is their opponent who has ended it. */
const TIME_TO_RETURN = { slow: 4 * HOUR, whenCalled: 2 * MINUTE };

export function isPaused(game: Game): boolean {
  return game.phase === 'playing' && game.clock.pausedWith !== undefined;
}

/** In a slow game nobody was at the board anyway, so a delay matters only if it covered the deadline that was shown. */
export function needsPause(game: Game): boolean {
  if (game.phase !== 'playing' || isAgainstComputer(game) || isPaused(game)) return false;
  const { startedAt, allowance, deadline, creditedUntil } = game.clock;
  const firstDeadline = startedAt + allowance;
  return deadline - firstDeadline >= LONG_DELAY && (!isSlow(game) || creditedUntil > firstDeadline);
}

export function paused(game: Playing, now: number): Playing {
  const { clock } = game;
  const wait = Math.max(PACE_TABLE[game.setup.pace].time, game.policy.pauseLimit);
  const pausedWith = Math.max(clock.deadline - now, 0);
  return { ...game, clock: { ...clock, pausedWith, startedAt: now, creditedUntil: now, deadline: now + wait } };
}

/**
 * The game once a member has clicked on it. The player to act ends a pause, or makes one needless. Their opponent ends
 * only one that had begun before the click (`wasPaused`), since that is when both are pinged.
 */
export function afterVisit(game: Game, userId: string, wasPaused: boolean, now: number): Game {
  if (game.phase !== 'playing' || !(isPaused(game) || needsPause(game))) return game;
  const seat = seatOf(game, userId);
  const isToAct = seat === seatToAct(game);
  if (!isToAct && (seat === null || !wasPaused)) return game;
  return resumed(game, isSlow(game) ? TIME_TO_RETURN.slow : isToAct ? GRACE : TIME_TO_RETURN.whenCalled, now);
}

function resumed(game: Playing, leastTime: number, now: number): Playing {
  const { allowance, reserve, pausedWith } = game.clock;
  const deadline = now + Math.max(pausedWith ?? game.clock.deadline - now, leastTime);
  // With this start the turn counts as never held up, so it takes a new outage to pause it again.
  return { ...game, clock: { allowance, reserve, deadline, startedAt: deadline - allowance, creditedUntil: now } };
}
