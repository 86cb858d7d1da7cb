// Erasing a member on request.
import type { Database } from '../../database/index.js';
import { notice } from '../../discord/components.js';
import { confirmation } from '../../discord/confirm.js';
import type { Exchange } from '../../discord/exchange.js';
import type { Eraser } from '../feature.js';
import { hasOpenGame } from '../play/index.js';
import { IDS } from './ids.js';
import type { PrivacyParts } from './parts.js';

/** A new challenge may arrive between resigning the last game and erasing. */
const MOST_ROUNDS = 5;

export function askToForget(_: PrivacyParts, exchange: Exchange): Promise<void> {
  const { t } = exchange;
  const labels = { no: t('button.cancel'), yes: t('button.delete') };
  return exchange.tell(confirmation(t('forget.prompt'), labels, IDS.forget.write({})));
}

export async function forget(
  { database, games, referee, cooldowns, erasers, botId }: PrivacyParts,
  exchange: Exchange,
): Promise<void> {
  const { userId } = exchange.caller;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    for (const { game } of await games.openGamesOf(userId)) {
      await referee.act(game.id, { type: 'leave', toBeErased: true, by: userId });
    }
    await cooldowns.outliveErasure(userId);
    if (await eraseMember(database, erasers, userId, botId()))
      return exchange.respond(notice(exchange.t('forget.done')));
  }
  await exchange.say('notice.try-again');
}

/** False, with nothing erased, if one of the member's games is open. */
export async function eraseMember(
  database: Database,
  erasers: readonly Eraser[],
  userId: string,
  botId: string,
): Promise<boolean> {
  const isErased = await database.db.transaction().execute(async (transaction) => {
    if (await hasOpenGame(transaction, userId)) return false;
    for (const eraser of erasers) await eraser.eraseMember?.(transaction, userId, botId);
    return true;
  });
  await database.flush();
  return isErased;
}
