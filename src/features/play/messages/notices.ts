// Short messages that point to a board.
import { type Message, notice, type Ping } from '../../../discord/components.js';
import { mention, messageLink } from '../../../discord/formatting.js';
import { type Translate, translator } from '../../../i18n/index.js';
import type { SavedGame } from '../saved-game.js';

function boardLink({ game: { destination }, delivery }: SavedGame): string {
  return messageLink(destination.guildId, destination.channelId, delivery.messageId ?? '');
}

export function movedNotice(t: Translate, saved: SavedGame): Message {
  return notice(t('board.moved', { link: boardLink(saved) }));
}

export function pingNotice(saved: SavedGame, userId: string): Ping {
  const { game } = saved;
  const wasJustAccepted = game.phase === 'playing' && game.turn.number === 1 && game.turn.ping === 0;
  const key = game.phase === 'challenge' ? 'alert.challenge' : wasJustAccepted ? 'alert.accepted' : 'alert.turn';
  return { userId, content: translator(game.locale)(key, { player: mention(userId), link: boardLink(saved) }) };
}
