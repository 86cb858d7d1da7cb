// What time has done to a stored game. Outages are given back, and a clock runs out only if the player could have moved.
import { isOpen, type Playing } from '../../../game/game.js';
import { isPaused, paused } from '../../../game/pause.js';
import { abort } from '../../../game/phases.js';
import { inTournament } from '../../../game/state.js';
import { afterOutages, applyTime, isTimed } from '../../../game/timeouts.js';
import { type LoadedGame, type SavedGame, turnWasShown, withoutBoard } from '../saved-game.js';
import type { Games } from '../storage/games.js';
import type { Uptime } from '../uptime.js';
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
  const hasRunOut = timed.phase === 'over' && game.phase === 'playing' && isTimed(game) && wasShown && !isPaused(game);
  if (!hasRunOut) return { game: timed, delivery };
  // On a quiet shard, only the next regular heartbeat shows that the connection was alive. The sweep comes back until then.
  if (!parts.uptime.hasHeardUpTo(shardKey, game.clock.deadline)) return { game, delivery };

  const reach = await reachOf(parts, loaded);
  const now = parts.now();
  switch (reach) {
    case 'open':
      return { game: timed, delivery };
    case 'unknown':
      return { game: afterOutages(game, [{ beganAt: now, endedAt: now }]), delivery };
    case 'no-channel':
      return { game: abort(game, 'unreachable', now), delivery };
    case 'no-board':
      return awaitingBoard(parts, loaded, game);
  }
}

/** A tournament posts its games again itself. Any other game is paused, and the bot posts it again if it may. */
async function awaitingBoard({ games, now }: TimekeepingParts, loaded: SavedGame, game: Playing): Promise<SavedGame> {
  const delivery = inTournament(game)
    ? withoutBoard(loaded.delivery, { channelOpen: false })
    : { ...loaded.delivery, messageId: null, token: null };
  await games.saveDelivery({ game: loaded.game, delivery }, loaded.delivery.messageId, now());
  return { game: inTournament(game) ? applyTime(game, now(), false) : paused(game, now()), delivery };
}
