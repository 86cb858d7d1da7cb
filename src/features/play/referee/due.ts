// When the sweep should next look at a game.
import { needsPause } from '../../../game/pause.js';
import { isComputersTurn } from '../../../game/state.js';
import { timesOutAt } from '../../../game/timeouts.js';
import { MINUTE, SECOND } from '../../../time.js';
import { MOST_REPAINTS, type SavedGame, turnWasShown } from '../saved-game.js';
import { owesPausePing, owesResumePing, reminderDueAt } from './pings.js';

/** How long a process has to show a saved change, or to think, before the sweep assumes that it died. */
export const LEASE = 5 * SECOND;

const PING_RETRY = MINUTE;
const LONGEST_PAUSE = 10 * MINUTE;

/** `retryAfter` is the least wait before a repaint, or null if none is called for. */
export function nextDueAt(saved: SavedGame, retryAfter: number | null, now: number): number | null {
  const { failures } = saved.delivery;
  const backOff = Math.min(SECOND * 2 ** (failures - 1), LONGEST_PAUSE);
  const remindAt = reminderDueAt(saved);
  const times = [
    remindAt === null || remindAt > now ? remindAt : now + PING_RETRY,
    owesPausePing(saved) ? now + PING_RETRY : null,
    owesResumePing(saved) ? now + LEASE : null,
    needsPause(saved.game) && turnWasShown(saved) ? now : null,
    timesOutAt(saved.game, turnWasShown(saved)),
    isComputersTurn(saved.game) ? now + LEASE : null,
    retryAfter !== null && failures <= MOST_REPAINTS ? now + Math.max(retryAfter, backOff) : null,
  ].filter((time) => time !== null);
  return times.length > 0 ? Math.min(...times) : null;
}
