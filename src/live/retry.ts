// The one rule for trying again. A request that Discord has refused is not repeated, since refusals count towards a ban.
import { MINUTE, SECOND } from '../time.js';
import type { Delivery } from './message.js';

export const LONGEST_RETRY_WAIT = 10 * MINUTE;
/** About six hours of trying. */
export const MOST_RETRIES = 45;

/** After so many failures in a row that may pass: the wait doubles from a second, and is never less than Discord asks. */
export function retryWait(failures: number, askedFor: number): number {
  return Math.max(askedFor, Math.min(SECOND * 2 ** (failures - 1), LONGEST_RETRY_WAIT));
}

/** `wait` is the least that Discord asks for, or null if it has refused for good. */
export function afterFailure(delivery: Delivery, wait: number | null, now: number): Delivery {
  const failures = delivery.failures + 1;
  const retryAt = wait !== null && failures <= MOST_RETRIES ? now + retryWait(failures, wait) : null;
  return { ...delivery, triedAt: now, failures, retryAt };
}
