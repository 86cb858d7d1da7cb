// When the sweep should next look at a game.
import { MINUTE, SECOND, settlesAt } from '../../game/clock.js';
import { isComputersTurn } from '../../game/game.js';
import type { Stored } from '../../store/rows.js';

/** How long a process has to show a saved change, or to think, before the sweep assumes that it died. */
export const LEASE = 5 * SECOND;

const LONGEST_PAUSE = 10 * MINUTE;
/** About six hours of trying. */
const MOST_REPAINTS = 45;

export function isBehind({ game, board }: Stored): boolean {
  return board.shownVersion < game.version;
}

export function turnWasShown({ game, board }: Stored): boolean {
  return board.shownTurn >= game.turn;
}

/** `retryAfter` is the least wait before a repaint, or null if none is called for. */
export function dueAfterShowing(stored: Stored, retryAfter: number | null, now: number): number | null {
  const { failures } = stored.board;
  const backOff = Math.min(SECOND * 2 ** (failures - 1), LONGEST_PAUSE);
  const times = [
    settlesAt(stored.game, turnWasShown(stored)),
    isComputersTurn(stored.game) ? now + LEASE : null,
    retryAfter !== null && failures <= MOST_REPAINTS ? now + Math.max(retryAfter, backOff) : null,
  ].filter((time) => time !== null);
  return times.length > 0 ? Math.min(...times) : null;
}
