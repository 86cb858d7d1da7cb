import { type Message, notice } from '../../../discord/components.js';
import type { Exchange } from '../../../discord/exchange.js';
import { isPrivate } from '../../../discord/payload.js';
import { isOpen } from '../../../game/game.js';
import { seatOf } from '../../../game/state.js';
import type { Translate } from '../../../i18n/index.js';
import type { PlayParts } from '../parts.js';

/** For a control that this release does not know. If its id begins with an open game's, that board is drawn afresh. */
export async function answerUnknownId(
  { games, referee }: PlayParts,
  exchange: Exchange,
  gameId = '',
): Promise<unknown> {
  const game = (await games.load(gameId))?.game;
  if (!game || !isOpen(game)) return exchange.say('refusal.unknown-control');
  const { clicked, caller } = exchange;
  // A private prompt may be far below its board. Only a player may move the board there.
  const repost = clicked !== null && isPrivate(clicked) && seatOf(game, caller.userId) !== null;
  const reply = (t: Translate): Message => notice(t('notice.old-control'));
  return referee.act(gameId, null, exchange, { redraw: true, repost, reply, silentAbout: ['not-shown'] });
}
