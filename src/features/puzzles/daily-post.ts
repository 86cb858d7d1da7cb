// The daily post: one a day in each chosen channel, with its count of solvers kept true.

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
import { countSolvers } from './storage/attempts.js';
import { DAILY_POSTS, postedDay } from './storage/posts.js';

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
  const solvers = await countSolvers(db, post.guild_id, dailySlot(day));
  const stamp = `${day} ${solvers}`;
  const wasTriedToday = dayOf(delivery.triedAt) >= day;
  const isRefused = wasTriedToday && !delivery.channelOpen;
  if (!post.is_on || isRefused || delivery.stamp === stamp || postedDay(delivery) > day) {
    await live.record(message, delivery, post.is_on ? midnight : null);
    return true;
  }

  const { locale, textByDefault } = await loadSettings(db, post.guild_id);
  const screen = dailyScreen(translator(locale ?? post.locale), day, solvers, textByDefault);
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
