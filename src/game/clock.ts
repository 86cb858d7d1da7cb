// A clock as a value. It knows nothing of games.
import { DAY, MINUTE, SECOND } from '../time.js';

export const PACES = ['30s', '5m', '1d'] as const;
export type Pace = (typeof PACES)[number];
export const TIME_A_MOVE: Readonly<Record<Pace, number>> = { '30s': 30 * SECOND, '5m': 5 * MINUTE, '1d': DAY };

export interface Clock {
  /** How long the player to act is given. */
  readonly allowance: number;
  readonly startedAt: number;
  /** The start and the allowance, plus any time that was given back. */
  readonly deadline: number;
  /** Outages up to this time have been given back, or came before the clock was running. */
  readonly creditedUntil: number;
}

/** A span in which clicks could not arrive or be saved. */
export interface Outage {
  readonly beganAt: number;
  readonly endedAt: number;
}

/** After an outage every player has at least this long to notice that the bot is back. */
const GRACE = 30 * SECOND;

export function startClock(allowance: number, now: number): Clock {
  return { allowance, startedAt: now, deadline: now + allowance, creditedUntil: now };
}

export function timeUsed({ allowance, deadline }: Clock, now: number): number {
  return allowance - (deadline - now);
}

/** The clock with all the time used so far given back. */
export function refund(clock: Clock, now: number): Clock {
  return { ...clock, deadline: now + clock.allowance, creditedUntil: now };
}

/** For an outage that ended after `creditedUntil`. Outages may overlap, and none of their time is given back twice. */
export function afterOutage(clock: Clock, { beganAt, endedAt }: Outage): Clock {
  const lost = endedAt - Math.max(beganAt, clock.creditedUntil);
  return { ...clock, deadline: Math.max(clock.deadline + lost, endedAt + GRACE), creditedUntil: endedAt };
}
