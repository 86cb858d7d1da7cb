// Step 4 of a click: store what was shown, and when the game is next due. A game that could not be shown is aborted here.

import { RESTJSONErrorCodes } from 'discord.js';
import { tallyDueAt } from '../boards/crowd-report.js';
import type { Delivered } from '../boards/deliver.js';
import { duePing, isStale, owesPausePing, owesResumePing, reminderDueAt } from '../boards/pings.js';
import { type Game, isOpen } from '../game/game.js';
import { needsPause } from '../game/pause.js';
import { abort } from '../game/phases.js';
import { isComputersTurn } from '../game/state.js';
import { afterSlowShowing, timesOutAt } from '../game/timeouts.js';
import type { LiveMessages } from '../live/live-messages.js';
import { type Delivery, withDelivery } from '../live/message.js';
import type { SendResult } from '../live/show.js';
import { LEASE } from '../live/work-loop.js';
import type { Uptime } from '../outages/uptime.js';
import type { Needs } from '../services.js';
import type { Games } from '../store/games.js';
import { awaitsBoard, type SavedGame, turnWasShown, withGame } from '../store/saved-game.js';
import { earliest, MINUTE } from '../time.js';

const PING_RETRY = MINUTE;

type RecordParts = Needs<'now'> & { readonly games: Games; readonly live: LiveMessages; readonly uptime: Uptime };

/** Returns the game as it now stands. `isAwaited` says that a member is waiting for this board. */
export async function record(
  parts: RecordParts,
  before: SavedGame,
  delivered: Delivered,
  isAwaited: boolean,
): Promise<Game> {
  const { games, live, uptime, now } = parts;
  const showing = unshownUntilPinged(before, delivered, now());
  const { ping: earlier, channelOpen } = before.board.delivery;
  const ping = standingPing(before, delivered, showing);
  const delivery = { ...(showing ?? before.board).delivery, ping };
  const retryAt = showing?.delivery.retryAt ?? null;
  // A column or a cursor that was never drawn leaves the player unable to finish the move.
  if (isAwaited && retryAt !== null) uptime.giveGrace(before.game.id);

  const game = showing && afterShowing(before, showing, isAwaited, now());
  const saved = game && (await games.save(before, withGame(before, game), now()));
  const after = saved && typeof saved === 'object' ? saved : before;
  // If the game was changed just now, its board is behind again.
  const dueAt = saved ? now() : nextDueAt({ ...after, board: withDelivery(after.board, delivery) }, retryAt, now());
  const stalePing =
    earlier?.id && earlier.id !== ping?.id ? { messageId: earlier.id, token: earlier.token, channelOpen } : null;
  await live.record(after.board, delivery, dueAt, [showing?.replaced, stalePing]);
  return after.game;
}

/** A game that nobody can see is aborted, and a turn that was slow to show gets its time back. Null if neither applies. */
function afterShowing(before: SavedGame, showing: SendResult, isAwaited: boolean, now: number): Game | null {
  const [{ game, view }, { messageId, retryAt }] = [before, showing.delivery];
  // Once a player has acted, the game has been seen, and goes on even if its board's id was never stored.
  const isUntouched = view.interactions.every((id) => id === game.id);
  const wasNeverPosted = messageId === null && isUntouched && (isAwaited || retryAt === null);
  const isChannelGone = showing.refusal === RESTJSONErrorCodes.UnknownChannel;
  if ((isChannelGone || wasNeverPosted) && isOpen(game)) return abort(game, 'unreachable', now);
  return showing.isShown && !turnWasShown(before) ? afterSlowShowing(game, now, awaitsBoard(before)) : null;
}

/** Nobody is watching for an assigned game's board, so it counts as shown, and its clock runs, only once its ping is out. */
function unshownUntilPinged(before: SavedGame, { showing, ping }: Delivered, now: number): SendResult | null {
  if (!showing?.isShown || ping || duePing(before, null, now)?.reason !== 'paired') return showing;
  const delivery = { ...showing.delivery, stamp: before.board.delivery.stamp, retryAt: now + LEASE };
  return { ...showing, isShown: false, delivery };
}

/** The ping that stands beside the board from now on. */
function standingPing(
  before: SavedGame,
  { ping, isPingOwed }: Delivered,
  showing: SendResult | null,
): Delivery['ping'] {
  const earlier = before.board.delivery.ping;
  if (ping || !earlier) return ping;
  // If the board is posted after its players were told of the game, they are pinged again.
  const isBoardLate = earlier.reason === 'paired' && awaitsBoard(before) && showing?.isShown === false;
  const awaitsResumePing = isPingOwed && owesResumePing(before);
  return (isStale(earlier, before.game) || isBoardLate) && !awaitsResumePing ? null : earlier;
}

/** Null once nothing more will happen to the game by itself. */
function nextDueAt(saved: SavedGame, retryAt: number | null, now: number): number | null {
  const remindAt = reminderDueAt(saved);
  const times = [
    remindAt === null || remindAt > now ? remindAt : now + PING_RETRY,
    owesPausePing(saved) ? now + PING_RETRY : null,
    owesResumePing(saved) ? now + LEASE : null,
    needsPause(saved.game) && turnWasShown(saved) ? now : null,
    timesOutAt(saved.game, turnWasShown(saved)),
    isComputersTurn(saved.game) ? now + LEASE : null,
    tallyDueAt(saved),
    retryAt,
  ];
  return earliest(times);
}
