// The channels of the daily post.

import type { SelectQueryBuilder } from 'kysely';
import { type Db, type Schema, touchPlace } from '../../../database/index.js';
import type { KindName } from '../../../kinds/index.js';
import { type Delivery, newMessage, withDelivery } from '../../../live/message.js';
import { loadMessage, outdate, putMessage } from '../../../live/storage.js';
import { DAILY_KINDS, USUAL_DAILY } from '../bank.js';
import { dayOf } from '../pick.js';

/** The topic of daily posts among the live messages. A post's id is its channel's, and its stamp begins with its day. */
export const DAILY_POSTS = 'daily';

type PostRow = Schema['daily_posts'];

export interface DailyPost extends PostRow {
  readonly kind: KindName;
  /** The day of the last post, or 0. */
  readonly day: number;
  /** Set if Discord refused the last try at posting. */
  readonly refusedAt: number | null;
}

export function postedDay({ stamp }: Delivery): number {
  return Number.parseInt(String(stamp ?? 0), 10);
}

export function postedKind({ kind }: PostRow): KindName {
  return DAILY_KINDS.find((name) => name === kind) ?? USUAL_DAILY;
}

function chosenIn(db: Db, guildId: string): SelectQueryBuilder<Schema, 'daily_posts', object> {
  return db.selectFrom('daily_posts').where('guild_id', '=', guildId).where('is_on', '=', 1);
}

export async function loadDailyPost(db: Db, guildId: string): Promise<DailyPost | null> {
  const post = await chosenIn(db, guildId).selectAll().executeTakeFirst();
  const delivery = post && (await loadMessage(db, { topic: DAILY_POSTS, id: post.channel_id }))?.delivery;
  if (!post || !delivery) return null;
  return {
    ...post,
    kind: postedKind(post),
    day: postedDay(delivery),
    refusedAt: delivery.messageId || delivery.channelOpen ? null : delivery.triedAt,
  };
}

/** Null turns the post off. A pick always posts afresh, so this resolves to any post that the channel has had today, to delete. */
export function chooseChannel(
  db: Db,
  guildId: string,
  chosen: Pick<PostRow, 'channel_id' | 'locale' | 'style' | 'kind'> | null,
  now: number,
): Promise<Delivery | null> {
  return db.transaction().execute(async (transaction) => {
    await touchPlace(transaction, guildId, now);
    await transaction.updateTable('daily_posts').set('is_on', 0).where('guild_id', '=', guildId).execute();
    if (!chosen) return null;
    const post = { ...chosen, guild_id: guildId, is_on: 1 } as const;
    await transaction
      .insertInto('daily_posts')
      .values(post)
      .onConflict((conflict) => conflict.column('channel_id').doUpdateSet(post))
      .execute();
    const subject = { topic: DAILY_POSTS, id: chosen.channel_id };
    const message =
      (await loadMessage(transaction, subject)) ?? newMessage(subject, { guildId, channelId: subject.id });
    await putMessage(
      transaction,
      { ...withDelivery(message, { channelOpen: true, stamp: null, messageId: null }), revision: message.revision + 1 },
      now,
    );
    return postedDay(message.delivery) === dayOf(now) ? message.delivery : null;
  });
}

/** Today's solvers may have changed. */
export async function askRecount(db: Db, guildId: string, day: number, now: number): Promise<void> {
  if (day === dayOf(now)) await outdate(db, DAILY_POSTS, chosenIn(db, guildId).select('channel_id').$asScalar(), now);
}
