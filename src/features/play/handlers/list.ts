import { resignPrompt } from '../../../boards/screens/prompts.js';
import type { Exchange } from '../../../discord/exchange.js';
import { listMessage } from '../messages/list.js';
import type { PlayParts } from '../parts.js';
import { perform } from './actions.js';

export async function showList(
  { games }: PlayParts,
  exchange: Exchange,
  { page = 0 }: { page?: number },
): Promise<void> {
  const { userId } = exchange.caller;
  await exchange.respond(listMessage(exchange.t, userId, await games.openGamesOf(userId), page));
}

export const askToLeaveListed = perform(() => ({ type: 'look' }), { fromElsewhere: true, reply: resignPrompt });
