// Asks Discord, as a clock runs out, whether the player could have moved.
import { RESTJSONErrorCodes as Code } from 'discord.js';
import { boardMessage } from '../boards/screens/board.js';
import { loggable, refusalCodeOf } from '../discord/errors.js';
import { API_PATIENCE, type ApiWatch } from '../outages/api-watch.js';
import type { Needs } from '../services.js';
import type { SavedGame } from '../store/saved-game.js';
import { atMost } from '../tasks.js';

/**
 * - `open`: as far as Discord says, the board was there to be used.
 * - `unknown`: Discord could not be reached.
 * - `no-board`: the board was deleted, or an assigned game's channel is closed to the bot.
 * - `no-channel`: the channel was deleted, the thread is locked, or the bot was removed from the server.
 */
export type Reach = 'open' | 'unknown' | 'no-board' | 'no-channel';

export interface ReachParts extends Needs<'messenger' | 'log' | 'now'> {
  readonly api: ApiWatch;
}

export async function reachOf(parts: ReachParts, saved: SavedGame): Promise<Reach> {
  const reach = await atMost(API_PATIENCE, askDiscord(parts, saved)).catch((error: unknown) => {
    parts.log.warn({ game: saved.game.id, ...loggable(error) }, 'A loss on time could not be confirmed');
    return null;
  });
  if (reach) return reach;
  void parts.api.ask();
  return 'unknown';
}

async function askDiscord(parts: ReachParts, saved: SavedGame): Promise<Reach> {
  const { messenger } = parts;
  const [{ game }, { delivery }] = [saved, saved.board];
  const { guildId, channelId } = game.destination;
  if (!guildId && !delivery.botWasPresent) {
    // Discord tells a bot nothing about other people's DMs.
    await messenger.ping();
    return boardReach(parts, saved, false);
  }
  const channel = messenger.isLocked(channelId);
  const refusal = await refusalCodeOf(channel);
  if (refusal === null) return (await channel) ? 'no-channel' : boardReach(parts, saved, true);
  if (refusal === Code.UnknownChannel) return 'no-channel';
  // The bot may not see the channel. An assigned game is posted by the bot, and so needs it to.
  if (game.policy.isAssigned) return 'no-board';
  if (guildId && delivery.botWasPresent && !(await messenger.isInServer(guildId))) return 'no-channel';
  return boardReach(parts, saved, false);
}

async function boardReach({ messenger, now }: ReachParts, saved: SavedGame, canSeeChannel: boolean): Promise<Reach> {
  const { messageId, token, mayAttach } = saved.board.delivery;
  const { channelId } = saved.game.destination;
  if (!messageId) return 'no-board';
  let code: unknown;
  if (token && now() < token.expiresAt) {
    code = await refusalCodeOf(messenger.fetchByToken(token));
  } else if (canSeeChannel) {
    code = await refusalCodeOf(messenger.fetchMessage(channelId, messageId));
    if (code === Code.MissingAccess || code === Code.MissingPermissions) {
      // Without Read Message History, only an edit shows whether the board is there.
      const board = await boardMessage(saved, { mayAttach, plain: false });
      code = await refusalCodeOf(messenger.edit(channelId, messageId, board));
    }
  }
  return code === Code.UnknownMessage ? 'no-board' : code === Code.UnknownChannel ? 'no-channel' : 'open';
}
