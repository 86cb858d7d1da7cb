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
}

export function startClock(allowance: number, now: number): Clock {
  return { allowance, startedAt: now, deadline: now + allowance };
}

export function timeUsed({ allowance, deadline }: Clock, now: number): number {
  return allowance - (deadline - now);
}

/** The clock with all the time used so far given back. */
export function refund(clock: Clock, now: number): Clock {
  return { ...clock, deadline: now + clock.allowance };
}
