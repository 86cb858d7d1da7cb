// Ending a channel's game early. It has no result, since one member must not be able to lose it for the server.
import { gameLine } from '../../boards/screens/names.js';
import { confirmation } from '../../discord/confirm.js';
import type { Exchange } from '../../discord/exchange.js';
import { declareId, textField } from '../../discord/ids.js';
import type { PlayParts } from '../play/index.js';
import { isStarter } from './storage.js';

export const END_ID = declareId('together-stop', { gameId: textField });

/** The reason that the board will give, or null if the caller has been told that they may not. */
async function reasonToEnd(
  { database }: PlayParts,
  exchange: Exchange,
  gameId: string,
): Promise<'starter' | 'moderator' | null> {
  if (await isStarter(database.db, gameId, exchange.caller.userId)) return 'starter';
  if (exchange.caller.isModerator) return 'moderator';
  await exchange.say('crowd.not-starter');
  return null;
}

export async function askToEnd(parts: PlayParts, exchange: Exchange, { gameId }: { gameId: string }): Promise<void> {
  const { t } = exchange;
  const game = (await parts.games.load(gameId))?.game;
  if (game?.phase !== 'playing') return exchange.say('refusal.game-over');
  if (!(await reasonToEnd(parts, exchange, gameId))) return;
  const labels = { no: t('button.play-on'), yes: t('button.end-game') };
  await exchange.tell(confirmation(t('crowd.ask-end'), labels, END_ID.write({ gameId }), gameLine(t, game)));
}

export async function end(parts: PlayParts, exchange: Exchange, { gameId }: { gameId: string }): Promise<void> {
  const reason = await reasonToEnd(parts, exchange, gameId);
  if (reason) await parts.referee.act(gameId, { type: 'abort', reason }, exchange);
}
