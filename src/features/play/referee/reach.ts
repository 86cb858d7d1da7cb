// Asks Discord, as a clock runs out, whether the player could have moved.
import { RESTJSONErrorCodes as Code } from 'discord.js';
import { codeOf, loggable, retryDelay } from '../../../discord/errors.js';
import { inTournament } from '../../../game/state.js';
import { atMost } from '../../../tasks.js';
import type { Needs } from '../../feature.js';
import { API_PATIENCE, type ApiWatch } from '../api-watch.js';
import { boardMessage } from '../messages/board.js';
import type { SavedGame } from '../saved-game.js';

/**
 * - `open`: as far as Discord says, the board was there to be used.
 * - `unknown`: Discord could not be reached.
 * - `no-board`: the board was deleted, or its tournament cannot go on just now.
 * - `no-channel`: the channel was deleted, the thread is locked, or the bot was removed from the server.
 */
export type Reach = 'open' | 'unknown' | 'no-board' | 'no-channel';

export interface ReachParts extends Needs<'messenger' | 'log' | 'now'> {
  readonly api: ApiWatch;
  readonly isTournamentPaused: (tournamentId: string) => Promise<boolean>;
}

export async function reachOf(parts: ReachParts, saved: SavedGame): Promise<Reach> {
  const { id, source } = saved.game;
  if (source.type === 'tournament' && (await parts.isTournamentPaused(source.id))) return 'no-board';
  const reach = await atMost(API_PATIENCE, askDiscord(parts, saved)).catch((error: unknown) => {
    parts.log.warn({ game: id, ...loggable(error) }, 'A loss on time could not be confirmed');
    return null;
  });
  if (reach) return reach;
  void parts.api.ask();
  return 'unknown';
}

async function askDiscord(parts: ReachParts, saved: SavedGame): Promise<Reach> {
  const { messenger } = parts;
  const { game, delivery } = saved;
  const { guildId, channelId } = game.destination;
  if (!guildId && !delivery.channelOpen) {
    // Discord tells a bot nothing about other people's DMs.
    await messenger.ping();
    return boardReach(parts, saved, false);
  }
  const isLocked = await messenger.isLocked(channelId).catch(refusalOf);
  if (isLocked === false) return boardReach(parts, saved, delivery.channelOpen);
  if (isLocked === true || isLocked.code === Code.UnknownChannel) return 'no-channel';
  // The bot may not see the channel. A tournament needs it to, and other games do not.
  if (inTournament(game)) return 'no-board';
  if (guildId && delivery.channelOpen && !(await messenger.isInServer(guildId))) return 'no-channel';
  return boardReach(parts, saved, false);
}

async function boardReach({ messenger, now }: ReachParts, saved: SavedGame, canSeeChannel: boolean): Promise<Reach> {
  const { messageId, token, mayAttach } = saved.delivery;
  const { channelId } = saved.game.destination;
  if (!messageId) return 'no-board';
  const codeFor = async (request: Promise<unknown>): Promise<unknown> =>
    (await request.then(() => null, refusalOf))?.code;
  let code: unknown;
  if (token && now() < token.expiresAt) {
    code = await codeFor(messenger.fetchByToken(token));
  } else if (canSeeChannel) {
    code = await codeFor(messenger.fetchMessage(channelId, messageId));
    if (code === Code.MissingAccess || code === Code.MissingPermissions) {
      // Without Read Message History, only an edit shows whether the board is there.
      const board = await boardMessage(saved.game, { mayAttach, plain: false });
      code = await codeFor(messenger.edit(channelId, messageId, board));
    }
  }
  return code === Code.UnknownMessage ? 'no-board' : code === Code.UnknownChannel ? 'no-channel' : 'open';
}

/** Discord's code for refusing a request. Any other failure is thrown on. */
function refusalOf(error: unknown): { code: unknown } {
  if (retryDelay(error) !== null) throw error;
  return { code: codeOf(error) };
}
