// Which of a game's messages a click came from.
import type { Game } from '../../game/game.js';
import { type Translate, translator } from '../../i18n/index.js';
import type { Board } from '../../store/rows.js';
import { type Message, messageLink, notice } from '../../view/components.js';
import type { Exchange } from '../discord/exchange.js';
import { isPrivate } from '../discord/payload.js';

/** An `unrecorded-board` was posted by a process that died before it could store the id. */
export type Origin = 'command' | 'board' | 'dialog' | 'former-board' | 'unrecorded-board' | 'elsewhere';

export function originOf({ clicked }: Exchange, { messageId }: Board): Origin {
  if (!clicked) return 'command';
  if (clicked.id === messageId) return 'board';
  if (isPrivate(clicked)) return 'dialog';
  return messageId === null || BigInt(clicked.id) > BigInt(messageId) ? 'unrecorded-board' : 'former-board';
}

export function movedNotice(t: Translate, { guildId, channelId }: Game, { messageId }: Board): Message {
  return notice(t('board.moved', { link: messageLink(guildId, channelId, messageId ?? '') }));
}

/** The old board may have been deleted while the click was on its way, so the acknowledgement does not depend on it. */
export async function retire(exchange: Exchange, game: Game, board: Board): Promise<void> {
  await exchange.defer();
  await exchange.update(movedNotice(translator(game.locale), game, board)).catch(() => false);
}
