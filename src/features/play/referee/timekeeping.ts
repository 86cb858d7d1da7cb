// What time has done to a stored game. Outages are given back, and a clock runs out only if the player could have moved.
import { refund } from '../../../game/clock.js';
import { isOpen, type Playing } from '../../../game/game.js';
import { isPaused, paused } from '../../../game/pause.js';
import { abort } from '../../../game/phases.js';
import { inTournament } from '../../../game/state.js';
import { afterOutages, applyTime, isTimed, withGrace } from '../../../game/timeouts.js';
import { type LoadedGame, type SavedGame, turnWasShown, withoutBoard } from '../saved-game.js';
import type { Games } from '../storage/games.js';
import type { Uptime } from '../uptime.js';
import { owesResumePing } from './pings.js';
import { type ReachParts, reachOf } from './reach.js';

export interface TimekeepingParts extends ReachParts {
  readonly games: Games;
  readonly uptime: Uptime;
}

export async function afterTime(parts: TimekeepingParts, loaded: LoadedGame, time: number): Promise<SavedGame> {
  const { game: stored, delivery, shardKey } = loaded;
  if (!isOpen(stored)) return loaded;
  const game = afterOutages(stored, await parts.uptime.outagesOf(stored.id, shardKey, stored.clock.creditedUntil));
  const wasShown = turnWasShown(loaded);
  const timed = applyTime(game, time, wasShown);
  if (game.phase !== 'playing' || !isTimed(game) || !wasShown || isPaused(game)) return { game: timed, delivery };
  const hasRunOut = timed.phase === 'over';
  if (!hasRunOut && !isPaused(timed)) return { game: timed, delivery };
  // On a quiet shard, only the next regular heartbeat shows that the connection was alive. The sweep comes back until then.
  if (hasRunOut && !parts.uptime.hasHeardUpTo(shardKey, game.clock.deadline)) return { game, delivery };
  if (hasRunOut && owesResumePing(loaded)) return { game: paused(game, time), delivery };

  // A game that is being paused is checked too, since its players need a board to come back to.
  const reach = await reachOf(parts, loaded);
  switch (reach) {
    case 'open':
      return { game: timed, delivery };
    case 'unknown':
      return { game: hasRunOut ? withGrace(game, parts.now()) : timed, delivery };
    case 'no-channel':
      return { game: abort(game, 'unreachable', parts.now()), delivery };
    case 'no-board':
      return awaitingBoard(parts, loaded, game);
  }
}

/**
 * The turn's time is given back. A tournament posts its games again itself. Any other game is paused, and the bot posts
 * it again if it may.
 */
async function awaitingBoard({ games, now }: TimekeepingParts, loaded: SavedGame, game: Playing): Promise<SavedGame> {
  const delivery = inTournament(game)
    ? withoutBoard(loaded.delivery, { channelOpen: false })
    : { ...loaded.delivery, messageId: null, token: null, channelOpen: loaded.delivery.botWasPresent };
  await games.saveDelivery({ game: loaded.game, delivery }, loaded.delivery.messageId, now());
  const refunded = { ...game, clock: refund(game.clock, now()) };
  return { game: inTournament(game) ? refunded : paused(refunded, now()), delivery };
}
