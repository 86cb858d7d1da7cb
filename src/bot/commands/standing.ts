import type { Kind } from '../../game/setup.js';
import type { Ladder } from '../../game/standing.js';
import { type Translate, translator } from '../../i18n/index.js';
import { placeOf } from '../../store/rows.js';
import type { Message } from '../../view/components.js';
import { historyMessage, leaderboardMessage, statsMessage } from '../../view/standing.js';
import type { Context } from '../context.js';
import type { Exchange } from '../discord/exchange.js';
import { isPrivate } from '../discord/payload.js';
import { isAllowedChannel } from './access.js';

const HISTORY_PAGE = 10;

export async function showStats({ store }: Context, exchange: Exchange, kind: Kind, memberId?: string): Promise<void> {
  const { caller } = exchange;
  const userId = memberId ?? caller.userId;
  const stats = await store.standings.stats(placeOf(caller), kind, userId, caller.userId);
  await exchange.tell(statsMessage(exchange.t, kind, userId, stats));
}

/** Public where games are allowed. Its owner pages it; anyone else who clicks gets a private copy with their own place. */
export async function showLeaderboard(
  { store }: Context,
  exchange: Exchange,
  ladder: Ladder,
  page: number,
  owner: string,
): Promise<void> {
  const { caller, clicked } = exchange;
  if (!caller.guildId) return exchange.say('refusal.servers-only');
  const settings = await store.servers.settings(caller.guildId);
  const board = await store.standings.leaderboard(caller.guildId, ladder, page, caller.userId);
  const view = (t: Translate): Message => leaderboardMessage(t, ladder, caller.userId, board);
  const isShared = clicked ? owner === caller.userId && !isPrivate(clicked) : isAllowedChannel(settings, caller);
  if (!isShared) return exchange.respond(view(exchange.t));
  const shared = view(settings.locale ? translator(settings.locale) : exchange.t);
  await (clicked ? exchange.update(shared) : exchange.post(shared));
}

export async function showHistory({ store }: Context, exchange: Exchange, page: number): Promise<void> {
  const { userId } = exchange.caller;
  const offset = page * HISTORY_PAGE;
  const games = await store.games.history(userId, offset, HISTORY_PAGE + 1);
  const shown = {
    games: games.slice(0, HISTORY_PAGE),
    page,
    firstNumber: offset + 1,
    hasNext: games.length > HISTORY_PAGE,
  };
  await exchange.respond(historyMessage(exchange.t, userId, shown));
}
