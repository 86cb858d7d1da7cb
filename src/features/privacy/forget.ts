// `/game forget`, and the same for a host bot.
import { notice } from '../../discord/components.js';
import { confirmation } from '../../discord/confirm.js';
import type { Exchange } from '../../discord/exchange.js';
import { declareId } from '../../discord/ids.js';
import type { Referee } from '../../referee/referee.js';
import type { Games } from '../../store/games.js';
import { type ErasingParts, eraseMember } from './erase-member.js';

export type ForgetParts = ErasingParts & { readonly games: Games; readonly referee: Referee };

export const FORGET_ID = declareId('forget', {});

export function askToForget(_: ForgetParts, exchange: Exchange): Promise<void> {
  const { t } = exchange;
  const labels = { no: t('button.cancel'), yes: t('button.delete') };
  return exchange.tell(confirmation(t('forget.prompt'), labels, FORGET_ID.write({})));
}

export async function forget(parts: ForgetParts, exchange: Exchange): Promise<void> {
  await forgetMember(parts, exchange.caller.userId);
  await exchange.respond(notice(exchange.t('forget.done')));
}

/** The referee resigns their open games, so the boards show that at once. */
export async function forgetMember(parts: ForgetParts, userId: string): Promise<void> {
  const { games, referee } = parts;
  await eraseMember(parts, userId, async () => {
    for (const { game } of await games.openGamesOf(userId)) {
      await referee.act(game.id, { type: 'leave', toBeErased: true, by: userId });
    }
  });
}
