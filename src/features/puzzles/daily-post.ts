// The daily post's share of the sweep: one post a day in each chosen channel, with its count of solvers kept true.
import { sendScreen } from '../../diagram/index.js';
import type { Message } from '../../discord/components.js';
import { isDiscordError, loggable, retryDelay } from '../../discord/errors.js';
import { translator } from '../../i18n/index.js';
import { DAY, MINUTE, SECOND } from '../../time.js';
import type { SweepShare } from '../feature.js';
import { loadSettings } from '../settings/index.js';
import { inBackground } from '../sweeping.js';
import { dailySlot } from './exercise.js';
import { IDS } from './ids.js';
import { dailyScreen } from './messages/daily.js';
import type { PuzzleParts } from './parts.js';
import { dayOf } from './pick.js';
import { countSolvers } from './storage/attempts.js';
import { askRecount, claimPost, type DailyPost, findDueChannels, notePost, releasePost } from './storage/posts.js';

/** Every server's post falls due at midnight, and most of Discord's 50 requests a second are left to games. */
const MOST_IN_HAND = 5;
/** Longer than a request with all its retries. */
const LEASE = 2 * MINUTE;
const RETRY_AFTER = MINUTE;
/** How far our clock may be ahead of the one that makes Discord's ids. */
const CLOCK_MARGIN = 5 * SECOND;

export function dailyPosts(parts: PuzzleParts): SweepShare {
  return inBackground(parts.tasks, {
    mostInHand: MOST_IN_HAND,
    failure: 'The daily post failed',
    findDue: (_, limit) => findDueChannels(parts.database.db, parts.now(), limit),
    tend: (channelId) => tend(parts, channelId),
  });
}

async function tend(parts: PuzzleParts, channelId: string): Promise<void> {
  const { database, log, now } = parts;
  const { db } = database;
  const post = await claimPost(db, channelId, now(), now() + LEASE);
  if (!post) return;
  const day = dayOf(now());
  const isPosted = post.day !== null && post.day >= day;
  const midnight = (day + 1) * DAY;
  try {
    await (isPosted ? recount(parts, post, day) : publish(parts, post, day));
    await releasePost(db, post, midnight);
  } catch (error) {
    log[isDiscordError(error) ? 'warn' : 'error'](loggable(error), 'The daily post was not sent');
    const delay = retryDelay(error);
    if (delay === null) await notePost(db, channelId, isPosted ? { message_id: null } : { refused_at: now() });
    await releasePost(db, post, delay === null ? midnight : now() + Math.max(delay, RETRY_AFTER));
  }
}

async function publish(parts: PuzzleParts, post: DailyPost, day: number): Promise<void> {
  const { database, messenger, now } = parts;
  const channelId = post.channel_id;
  const solvers = await countSolvers(database.db, post.guild_id, dailySlot(day));
  const found = await findUnnoted(parts, post, day);
  if (!found) await notePost(database.db, channelId, { tried_at: now() });
  const messageId =
    found ??
    (await send(parts, post, day, solvers, (message) => messenger.post(channelId, message, `${day}${channelId}`)));
  // What a post that was found shows is not known, so its count is one that the recount will not leave standing.
  await notePost(database.db, channelId, {
    day,
    message_id: messageId,
    solvers: found ? -1 : solvers,
    refused_at: null,
  });
  // Until the post was noted, a solver had none to ask a recount of.
  await askRecount(database.db, post.guild_id, day, now());
}

/** A post may have arrived just before a crash. Discord remembers a nonce for minutes only, so the channel is asked. */
async function findUnnoted({ messenger }: PuzzleParts, post: DailyPost, day: number): Promise<string | null> {
  if (post.tried_at === null || dayOf(post.tried_at) < day) return null;
  const solveId = JSON.stringify(IDS.daily.write({ day }));
  const messages = await messenger.postedSince(post.channel_id, post.tried_at - CLOCK_MARGIN);
  return messages.find(({ components }) => JSON.stringify(components ?? []).includes(solveId))?.id ?? null;
}

async function recount(parts: PuzzleParts, post: DailyPost, day: number): Promise<void> {
  const { channel_id: channelId, message_id: messageId } = post;
  const solvers = await countSolvers(parts.database.db, post.guild_id, dailySlot(day));
  if (!messageId || post.day !== day || solvers === post.solvers) return;
  await send(parts, post, day, solvers, (message) => parts.messenger.edit(channelId, messageId, message));
  await notePost(parts.database.db, channelId, { solvers });
  // A slow edit may have landed on top of another process's later one.
  await askRecount(parts.database.db, post.guild_id, day, parts.now());
}

async function send<Sent>(
  { database }: PuzzleParts,
  post: DailyPost,
  day: number,
  solvers: number,
  deliver: (message: Message) => Promise<Sent>,
): Promise<Sent> {
  const { locale, textByDefault } = await loadSettings(database.db, post.guild_id);
  const screen = dailyScreen(translator(locale ?? post.locale), day, solvers, textByDefault);
  return sendScreen(screen, post.style === 'picture', deliver);
}
