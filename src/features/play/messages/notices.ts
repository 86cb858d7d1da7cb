// Short messages that point to a board.
import { type Message, notice, type Ping } from '../../../discord/components.js';
import { mention, messageLink } from '../../../discord/formatting.js';
import { type Translate, translator } from '../../../i18n/index.js';
import type { SavedGame } from '../saved-game.js';
import { invitation } from './challenge.js';
import { gameTitle } from './names.js';

function boardLink({ game: { destination }, delivery }: SavedGame): string {
  return messageLink(destination.guildId, destination.channelId, delivery.messageId ?? '');
}

export function movedNotice(t: Translate, saved: SavedGame): Message {
  return notice(t('board.moved', { link: boardLink(saved) }));
}

export function pingNotice(saved: SavedGame, userId: string): Ping {
  const { game } = saved;
  const t = translator(game.locale);
  // A challenge stands just above its ping, so that needs no link.
  if (game.phase === 'challenge') return { userId, content: `${invitation(t, game)} (${gameTitle(t, game)})` };
  const wasJustAccepted = game.phase === 'playing' && game.turn.number === 1 && game.turn.ping === 0;
  const values = { player: mention(userId), link: boardLink(saved) };
  return { userId, content: t(wasJustAccepted ? 'alert.accepted' : 'alert.turn', values) };
}
