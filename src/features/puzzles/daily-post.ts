// The daily post: one a day in each chosen channel, with its solvers kept up to date.

import { createHash } from 'node:crypto';
import { drawOrFallBack } from '../../diagram/index.js';
import { translator } from '../../i18n/index.js';
import { withDelivery } from '../../live/message.js';
import type { Drawing } from '../../live/show.js';
import { loadMessage } from '../../live/storage.js';
import type { Topic } from '../../live/work-loop.js';
import { DAY } from '../../time.js';
import { loadSettings } from '../settings/index.js';
import { dailySlot } from './exercise.js';
import { dailyScreen } from './messages/daily.js';
import type { PuzzleParts } from './parts.js';
import { dayOf } from './pick.js';
import { countSolvers, listedSolvers } from './storage/attempts.js';
import { DAILY_POSTS, postedDay, postedKind } from './storage/posts.js';

export function dailyPosts(parts: PuzzleParts): Topic {
  // Every server's post falls due at midnight, and most of Discord's requests are left to games.
  return { name: DAILY_POSTS, mostPerSecond: 5, refresh: (channelId) => refresh(parts, channelId) };
}

async function refresh({ database: { db }, live, now }: PuzzleParts, channelId: string): Promise<boolean> {
  const message = await loadMessage(db, { topic: DAILY_POSTS, id: channelId });
  const post = await db.selectFrom('daily_posts').selectAll().where('channel_id', '=', channelId).executeTakeFirst();
  if (!message || !post) return false;
  const { delivery } = message;
  const triedAt = now();
  const day = dayOf(triedAt);
  const midnight = (day + 1) * DAY;
  const [kind, slot] = [postedKind(post), dailySlot(postedKind(post), day)];
  const solvers = {
    count: await countSolvers(db, post.guild_id, slot),
    listed: await listedSolvers(db, post.guild_id, slot),
  };
  // A hash, since the stamp is stored and must name no member.
  const stamp = `${day} ${createHash('sha1')
    .update(JSON.stringify([kind, solvers]))
    .digest('base64')}`;
  const wasTriedToday = dayOf(delivery.triedAt) >= day;
  const isRefused = wasTriedToday && !delivery.channelOpen;
  if (!post.is_on || isRefused || delivery.stamp === stamp || postedDay(delivery) > day) {
    await live.record(message, delivery, post.is_on ? midnight : null);
    return true;
  }

  const { locale, textByDefault } = await loadSettings(db, post.guild_id);
  const screen = dailyScreen(translator(locale ?? post.locale), { kind, day }, solvers, textByDefault);
  const drawing: Drawing = { stamp, draw: ({ mayAttach, plain }) => drawOrFallBack(screen, mayAttach && !plain) };
  const isPosted = postedDay(delivery) === day;
  // Yesterday's post stays in the channel, and is no longer kept up to date.
  const target = withDelivery(message, {
    mayAttach: post.style === 'picture',
    ...(!isPosted && { messageId: null }),
    ...(!wasTriedToday && { channelOpen: true, rejected: null, failures: 0 }),
  });
  const showing = await live.show(target, drawing, [isPosted ? 'channel' : 'post']);
  // A refusal that arrives after midnight must not count against the new day.
  await live.record(message, { ...showing.delivery, triedAt }, showing.delivery.retryAt ?? midnight);
  return true;
}
