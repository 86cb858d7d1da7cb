// Step 4 of a click: store what was shown, and when the sweep should next look at the game.
import { type Game, isOpen } from '../../../game/game.js';
import { abort } from '../../../game/phases.js';
import { afterSlowShowing } from '../../../game/timeouts.js';
import { awaitsBoard, type Removable, type SavedGame, turnWasShown } from '../saved-game.js';
import { type CommitParts, saveChange } from './commit.js';
import type { Delivered } from './deliver.js';
import { LEASE, nextDueAt } from './due.js';
import { duePing, isStale, owesResumePing } from './pings.js';
import type { Shown } from './show-board.js';

/** Returns the game as it now stands and the boards and pings that are no longer its own, or null if it had to be aborted because nobody can see it. */
export async function record(
  parts: CommitParts,
  before: SavedGame,
  delivered: Omit<Delivered, 'replied'>,
  someoneIsWaiting: boolean,
): Promise<{ game: Game; obsolete: Removable[] } | null> {
  const { games, uptime, now } = parts;
  const [shown, sent] = [untilPinged(before, delivered, now()), delivered.ping];
  const { delivery: reached = before.delivery, retryAfter = null } = shown ?? {};
  let { game } = before;
  const { ping: earlier, channelOpen } = before.delivery;
  // A round's ping does not stand for a board that comes late.
  const hasLapsed =
    earlier &&
    (isStale(earlier, game) || (earlier.kind === 'paired' && awaitsBoard(before) && shown?.isShown === false));
  const awaitsResumePing = delivered.isPingOwed && owesResumePing(before);
  const ping = sent ?? (hasLapsed && !awaitsResumePing ? null : earlier);
  const delivery = ping === earlier ? reached : { ...reached, ping };
  const stalePing =
    earlier?.id && earlier.id !== ping?.id ? { messageId: earlier.id, token: earlier.token, channelOpen } : null;
  // Once a player has acted, the game has been seen, and goes on even if its board's id was never stored.
  const isUntouched = game.interactions.every((id) => id === game.id);
  const wasNeverPosted = delivery.messageId === null && isUntouched && (someoneIsWaiting || retryAfter === null);
  if (shown && (shown.channelIsGone || wasNeverPosted) && isOpen(game)) {
    await saveChange(parts, game, abort(game, 'unreachable', now()));
    return null;
  }
  // A column or a cursor that was never drawn leaves the player unable to finish the move.
  if (someoneIsWaiting && retryAfter !== null) uptime.giveGrace(game.id);
  const refunded = shown?.isShown && !turnWasShown(before) ? afterSlowShowing(game, now(), awaitsBoard(before)) : null;
  const saved = refunded && (await saveChange(parts, game, refunded));
  if (saved && typeof saved === 'object') game = saved;
  // A refunded clock has a new deadline to show.
  const spare = await games.saveDelivery(
    { game, delivery },
    before.delivery.messageId,
    nextDueAt({ game, delivery }, saved ? 0 : retryAfter, now()),
  );
  return { game, obsolete: [shown?.replaced, spare, stalePing].flatMap((message) => message ?? []) };
}

/** Nobody is looking out for a tournament's board, so it counts as shown, and its clock runs, only once its ping is out. */
function untilPinged(before: SavedGame, { shown, ping }: Pick<Delivered, 'shown' | 'ping'>, now: number): Shown | null {
  if (!shown?.isShown || ping || duePing(before, null, now)?.kind !== 'paired') return shown;
  const delivery = { ...shown.delivery, shownTurn: before.delivery.shownTurn };
  return { ...shown, isShown: false, retryAfter: LEASE, delivery };
}
