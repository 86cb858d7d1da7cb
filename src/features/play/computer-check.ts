import { checkSearches, computerFault } from '../../kinds/index.js';
import type { SweepJob } from '../../services.js';
import { MINUTE } from '../../time.js';
import type { PlayParts } from './parts.js';

/** While the search is out of order, this says why once and tries it every minute, so that its return is noticed. */
export function computerCheck({ computer, log, now }: PlayParts): SweepJob {
  let dueAt = 0;
  let reported: string | null = null;
  return async () => {
    const fault = computerFault(computer);
    if (fault && fault !== reported) {
      log.error({ error: fault }, 'The computer is out of order: only the random and easy levels can play');
    }
    reported = fault;
    if (!fault || now() < dueAt) return;
    dueAt = now() + MINUTE;
    await checkSearches(computer).catch(() => null);
  };
}
