import type { PlayParts } from './parts.js';
import { isStranded, type SavedGame, withoutBoard } from './saved-game.js';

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
