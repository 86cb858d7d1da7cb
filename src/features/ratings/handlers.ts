import { placeOf } from '../../database/index.js';
import { asAdmin } from '../../discord/admin.js';
import { type Message, notice } from '../../discord/components.js';
import { confirmation } from '../../discord/confirm.js';
import type { Exchange } from '../../discord/exchange.js';
import { sendWithFallback } from '../../discord/fallback.js';
import type { NamedUser } from '../../discord/options.js';
import { isPrivate } from '../../discord/payload.js';
import { type Translate, translator } from '../../i18n/index.js';
import { KINDS, type KindName, type Ladder } from '../../kinds/index.js';
import type { Needs } from '../../services.js';
import type { Games } from '../../store/games.js';
import type { StatsSection } from '../feature.js';
import { isAllowedChannel, loadSettings } from '../settings/index.js';
import { IDS } from './ids.js';
import { clearLeaderboards, loadLeaderboard, mostPlayed } from './leaderboard.js';
import { leaderboardMessage, statsMessage } from './messages.js';
import { progressOf } from './progress/chart.js';
import { loadSeries } from './progress/series.js';
import { loadStats } from './stats.js';

export interface RatingsParts extends Needs<'database'> {
  readonly games: Games;
  /** Every feature's share of a member's stats. */
  readonly otherStats: (exchange: Exchange, kind: KindName, userId: string) => Promise<StatsSection[]>;
}

export async function showStats(
  { database: { db }, games, otherStats }: RatingsParts,
  exchange: Exchange,
  kind: KindName,
  { member }: { member?: NamedUser },
): Promise<void> {
  const { t, caller } = exchange;
  const [userId, placeId] = [member?.id ?? caller.userId, placeOf(caller)];
  const stats = await loadStats(db, placeId, kind, userId, caller.userId);
  const series = await loadSeries(db, games, { user_id: userId, place_id: placeId, kind }, stats.ratings);
  const others = await otherStats(exchange, kind, userId);
  const { textByDefault } = await loadSettings(db, caller.guildId);
  const view = async (withPicture: boolean): Promise<Message> =>
    statsMessage(t, kind, userId, stats, others, series && (await progressOf(t, series, withPicture)));
  await sendWithFallback(caller.mayAttach && !textByDefault, view, (message) => exchange.tell(message));
}

/** With no rules named, it is the kind's most played ladder. */
export async function openLeaderboard(
  parts: RatingsParts,
  exchange: Exchange,
  kind: KindName,
  { rules }: { rules?: unknown },
): Promise<void> {
  const { ladders } = KINDS[kind];
  const ladder =
    ladders.find((name) => name === rules) ?? (await mostPlayed(parts.database.db, placeOf(exchange.caller), ladders));
  await showLeaderboard(parts, exchange, { ladder });
}

/** It is public in a channel that allows games. Whoever asked for it turns its pages, and others get a private copy. */
export async function showLeaderboard(
  { database }: RatingsParts,
  exchange: Exchange,
  { ladder, page = 0, owner }: { ladder: Ladder; page?: number; owner?: string },
): Promise<void> {
  const { caller, clicked } = exchange;
  if (!caller.guildId) return exchange.say('refusal.servers-only');
  const settings = await loadSettings(database.db, caller.guildId);
  const board = await loadLeaderboard(database.db, caller.guildId, ladder, page, caller.userId);
  const view = (t: Translate): Message => leaderboardMessage(t, ladder, caller.userId, board);
  const isShared = clicked ? owner === caller.userId && !isPrivate(clicked) : isAllowedChannel(settings, caller);
  if (!isShared) return exchange.respond(view(exchange.t));
  const shared = view(settings.locale ? translator(settings.locale) : exchange.t);
  await (clicked ? exchange.update(shared) : exchange.post(shared));
}

export function askToReset(_: RatingsParts, exchange: Exchange): Promise<unknown> {
  const { t } = exchange;
  const labels = { no: t('button.cancel'), yes: t('button.reset') };
  return asAdmin(exchange, () => exchange.tell(confirmation(t('admin.reset-prompt'), labels, IDS.reset.write({}))));
}

export function resetLeaderboards({ database }: RatingsParts, exchange: Exchange): Promise<unknown> {
  return asAdmin(exchange, async (guildId) => {
    await database.db.transaction().execute((transaction) => clearLeaderboards(transaction, guildId));
    await exchange.respond(notice(exchange.t('admin.reset-done')));
  });
}
