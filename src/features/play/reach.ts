// Nobody loses a tournament's game on time to a board that was out of their reach. The game waits, and is posted again.
import { RESTJSONErrorCodes } from 'discord.js';
import { codeOf, retryDelay } from '../../discord/errors.js';
import type { PlayParts } from './parts.js';
import { type Delivery, isStranded, type SavedGame, turnWasShown, UNPOSTED } from './saved-game.js';

/** Just before time runs out. If the board is lost or the tournament is paused, the turn counts as never shown. */
export async function holdIfOutOfReach(parts: PlayParts, gameId: string): Promise<void> {
  const { games, referee, isPaused, now } = parts;
  const saved = await games.load(gameId);
  if (!saved) return;
  const { game, delivery } = saved;
  if (game.phase !== 'playing' || game.source.type !== 'tournament') return;
  if (!turnWasShown(saved) || now() < game.clock.deadline) return;
  const reach = (await isPaused(game.source.id)) ? 'lost' : await reachOf(parts, saved);
  if (reach === 'open') return;
  const held = withoutBoard(delivery, { channelOpen: reach === 'locked' });
  await games.saveDelivery({ game, delivery: held }, delivery.messageId, now());
  // The bot may be able to post in a locked thread, but the players cannot answer.
  if (reach === 'locked') await referee.act(gameId, { type: 'abort', reason: 'unreachable' });
}

/** Where Discord does not say, the board counts as open. */
async function reachOf({ messenger }: PlayParts, { game, delivery }: SavedGame): Promise<'open' | 'lost' | 'locked'> {
  const { channelId } = game.destination;
  try {
    if (await messenger.isLocked(channelId)) return 'locked';
  } catch (error) {
    return retryDelay(error) === null ? 'lost' : 'open';
  }
  const failure = await messenger.fetchMessage(channelId, delivery.messageId ?? '').then(() => null, codeOf);
  return failure === RESTJSONErrorCodes.UnknownMessage ? 'lost' : 'open';
}

/** Posts a stranded game afresh, and pings its players. False if it is stranded still. */
export async function postAgain(
  { games, referee, now }: Pick<PlayParts, 'games' | 'referee' | 'now'>,
  { game, delivery }: SavedGame,
): Promise<boolean> {
  const unposted = withoutBoard(delivery, { channelOpen: true, messageId: null, failures: 0 });
  await games.saveDelivery({ game, delivery: unposted }, delivery.messageId, now());
  await referee.act(game.id, null);
  const saved = await games.load(game.id);
  return !saved || !isStranded(saved);
}

function withoutBoard(delivery: Delivery, change: Partial<Delivery>): Delivery {
  return { ...delivery, token: null, ping: null, shownTurn: UNPOSTED.shownTurn, ...change };
}
