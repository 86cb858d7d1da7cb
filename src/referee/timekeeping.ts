// What time has done to a stored game. Outages are given back, and a clock runs out only if the player could have moved.

import { owesResumePing } from '../boards/pings.js';
import { refund } from '../game/clock.js';
import { crowdOf } from '../game/crowd.js';
import { isOpen, type Playing } from '../game/game.js';
import { isPaused, paused } from '../game/pause.js';
import { abort } from '../game/phases.js';
import { afterOutages, applyTime, isTimed, withGrace } from '../game/timeouts.js';
import { withDelivery } from '../live/message.js';
import type { Uptime } from '../outages/uptime.js';
import type { Needs } from '../services.js';
import { type SavedGame, turnWasShown, withGame, withoutBoard } from '../store/saved-game.js';
import { afterVotes } from './counting.js';
import { type ReachParts, reachOf } from './reach.js';

export interface TimekeepingParts extends ReachParts, Needs<'database'> {
  readonly uptime: Uptime;
}

export async function afterTime(parts: TimekeepingParts, loaded: SavedGame, time: number): Promise<SavedGame> {
  const { game: stored, board } = loaded;
  if (!isOpen(stored)) return loaded;
  const game = afterOutages(
    stored,
    await parts.uptime.outagesOf(stored.id, board.shardKey, stored.clock.creditedUntil),
  );
  const wasShown = turnWasShown(loaded);
  if (crowdOf(game))
    return withGame(loaded, applyTime(await afterVotes(parts.database.db, game, time), time, wasShown));
  const timed = applyTime(game, time, wasShown);
  const hasRunOut = timed.phase === 'over';
  const isRunning = game.phase === 'playing' && isTimed(game) && wasShown && !isPaused(game);
  if (!isRunning || !(hasRunOut || isPaused(timed))) return withGame(loaded, timed);

  // On a quiet shard, only the next regular heartbeat shows that the connection was alive. The game stays due until then.
  if (hasRunOut && !parts.uptime.hasHeardUpTo(board.shardKey, game.clock.deadline)) return withGame(loaded, game);
  if (hasRunOut && owesResumePing(loaded)) return withGame(loaded, paused(game, time));
  // A game that is being paused is checked too, since its players need a board to come back to.
  switch (game.policy.allowsLossOnTime ? await reachOf(parts, loaded) : 'no-board') {
    case 'open':
      return withGame(loaded, timed);
    case 'unknown':
      return withGame(loaded, hasRunOut ? withGrace(game, parts.now()) : timed);
    case 'no-channel':
      return withGame(loaded, abort(game, 'unreachable', parts.now()));
    case 'no-board':
      return awaitingBoard(loaded, game, parts.now());
  }
}

/**
 * The turn's time is given back. An assigned game waits to be posted again by whoever assigned it. Any other game is
 * paused, and the bot posts it again if it may.
 */
function awaitingBoard(loaded: SavedGame, game: Playing, now: number): SavedGame {
  const refunded = { ...game, clock: refund(game.clock, now) };
  if (game.policy.isAssigned) return withoutBoard(withGame(loaded, refunded), { channelOpen: false });
  const { board, view } = loaded;
  const lost = { messageId: null, token: null, channelOpen: board.delivery.botWasPresent };
  return { game: paused(refunded, now), view, board: withDelivery(board, lost) };
}
