// Step 4 of a click: store what was shown, and when the sweep should next look at the game.
import { type Game, isOpen } from '../../../game/game.js';
import { abort } from '../../../game/phases.js';
import { afterSlowShowing } from '../../../game/timeouts.js';
import { type SavedGame, turnWasShown } from '../saved-game.js';
import { type CommitParts, saveChange } from './commit.js';
import { nextDueAt } from './due.js';
import type { Shown } from './show-board.js';

/** Returns the game as it now stands, or null if it had to be aborted because nobody can see it. */
export async function record(
  parts: CommitParts,
  before: SavedGame,
  shown: Shown | null,
  someoneIsWaiting: boolean,
): Promise<Game | null> {
  const { games, now } = parts;
  const { delivery = before.delivery, retryAfter = null } = shown ?? {};
  let { game } = before;
  // Once a player has acted, the game has been seen, and goes on even if its board's id was never stored.
  const isUntouched = game.interactions.every((id) => id === game.id);
  const wasNeverPosted = delivery.messageId === null && isUntouched && (someoneIsWaiting || retryAfter === null);
  if (shown && (shown.channelIsGone || wasNeverPosted) && isOpen(game)) {
    await saveChange(parts, game, abort(game, 'unreachable', now()));
    return null;
  }
  const refunded = shown?.isShown && !turnWasShown(before) ? afterSlowShowing(game, now()) : null;
  const saved = refunded && (await saveChange(parts, game, refunded));
  if (saved && typeof saved === 'object') game = saved;
  // A refunded clock has a new deadline to show.
  await games.saveDelivery({ game, delivery }, nextDueAt({ game, delivery }, saved ? 0 : retryAfter, now()), now());
  return game;
}
