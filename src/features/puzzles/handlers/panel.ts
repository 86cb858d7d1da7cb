// The admins' choice of a game and a channel for the daily post.
import { PermissionFlagsBits } from 'discord.js';
import { asAdmin } from '../../../discord/admin.js';
import { holds } from '../../../discord/caller.js';
import type { Exchange } from '../../../discord/exchange.js';
import { channelMention } from '../../../discord/formatting.js';
import { missingOf, notInvited } from '../../../discord/permissions.js';
import { nearestLocale } from '../../../i18n/index.js';
import type { KindName } from '../../../kinds/index.js';
import { DAILY_KINDS, USUAL_DAILY } from '../bank.js';
import { panelMessage } from '../messages/daily.js';
import type { PuzzleParts } from '../parts.js';
import { chooseChannel, loadDailyPost } from '../storage/posts.js';

/** The history is read only to find a post that was sent just before a crash. */
const NEEDED = ['view', 'send', 'history'] as const;

export function showPanel({ database }: PuzzleParts, exchange: Exchange): Promise<unknown> {
  return asAdmin(exchange, async (guildId) => {
    if (!exchange.caller.botIsPresent) return exchange.tell(notInvited(exchange));
    const post = await loadDailyPost(database.db, guildId);
    await exchange.tell(panelMessage(exchange.t, post, post?.kind ?? USUAL_DAILY));
  });
}

/** If the post is on, today's is replaced by that game's. */
export function pickKind({ database: { db }, live, now }: PuzzleParts, exchange: Exchange): Promise<unknown> {
  return asAdmin(exchange, async (guildId) => {
    const kind = DAILY_KINDS.find((name) => name === exchange.picked[0]) ?? USUAL_DAILY;
    const post = await loadDailyPost(db, guildId);
    if (post && post.kind !== kind) {
      const { channel_id, locale, style } = post;
      const earlier = await chooseChannel(db, guildId, { channel_id, locale, style, kind }, now());
      if (earlier) live.remove(channel_id, earlier);
    }
    await exchange.respond(panelMessage(exchange.t, await loadDailyPost(db, guildId), kind));
  });
}

export function pickChannel(
  { database: { db }, live, now }: PuzzleParts,
  exchange: Exchange,
  { kind }: { kind: KindName },
): Promise<unknown> {
  return asAdmin(exchange, async (guildId) => {
    const { t, interaction } = exchange;
    const channelId = exchange.picked.at(0);
    const answer = async (complaint?: string): Promise<void> =>
      exchange.respond(panelMessage(t, await loadDailyPost(db, guildId), kind, complaint));
    if (!channelId) return chooseChannel(db, guildId, null, now()).then(() => answer());
    if (!exchange.caller.botIsPresent) return exchange.respond(notInvited(exchange));

    const resolved = 'resolved' in interaction.data ? interaction.data.resolved : undefined;
    const granted = resolved && 'channels' in resolved ? resolved.channels?.[channelId]?.app_permissions : undefined;
    const missing = missingOf(t, granted, NEEDED);
    if (missing) return answer(t('daily.lacking', { channel: channelMention(channelId), permissions: missing }));
    const style = holds(granted, PermissionFlagsBits.AttachFiles) ? 'picture' : 'text';
    const locale = nearestLocale(interaction.locale);
    const earlier = await chooseChannel(db, guildId, { channel_id: channelId, locale, style, kind }, now());
    if (earlier) live.remove(channelId, earlier);
    await answer();
  });
}
