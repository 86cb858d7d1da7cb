import { ButtonStyle } from 'discord.js';
import { button, notice } from '../../view/components.js';
import { componentId } from '../../view/ids.js';
import { dismissButton } from '../../view/prompts.js';
import type { Context } from '../context.js';
import type { Exchange } from '../discord/exchange.js';

/** A new challenge may arrive between resigning the last game and erasing. */
const MOST_ROUNDS = 5;

export function askToForget(_: Context, exchange: Exchange): Promise<void> {
  const { t } = exchange;
  const erase = button(componentId('forget'), t('button.delete'), ButtonStyle.Danger);
  return exchange.tell(notice(t('forget.prompt'), dismissButton(t('button.cancel')), erase));
}

export async function forget({ store, referee, botId }: Context, exchange: Exchange): Promise<void> {
  const { userId } = exchange.caller;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    for (const { game } of await store.games.openGamesOf(userId)) {
      await referee.act(game.id, { type: 'leave', by: userId }, null);
    }
    if (await store.erasure.forget(userId, botId())) return exchange.respond(notice(exchange.t('forget.done')));
  }
  await exchange.say('notice.try-again');
}
