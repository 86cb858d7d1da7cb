// The channels of the daily post, and what was last posted in each.
import type { Updateable } from 'kysely';
import { type Db, type Schema, touchPlace } from '../../../database/index.js';
import { dayOf } from '../pick.js';

export type DailyPost = Schema['daily_posts'];

export async function loadDailyPost(db: Db, guildId: string): Promise<DailyPost | null> {
  const posts = db.selectFrom('daily_posts').selectAll().where('guild_id', '=', guildId);
  return (await posts.where('due_at', 'is not', null).executeTakeFirst()) ?? null;
}

/** Null turns the post off. */
export function chooseChannel(
  db: Db,
  guildId: string,
  chosen: Pick<DailyPost, 'channel_id' | 'locale' | 'style'> | null,
  now: number,
): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    await touchPlace(transaction, guildId, now);
    await transaction.updateTable('daily_posts').set('due_at', null).where('guild_id', '=', guildId).execute();
    if (!chosen) return;
    const terms = { ...chosen, due_at: now, refused_at: null };
    await transaction
      .insertInto('daily_posts')
      .values({ ...terms, guild_id: guildId, tried_at: null, day: null, message_id: null, solvers: 0 })
      .onConflict((conflict) => conflict.column('channel_id').doUpdateSet(terms))
      .execute();
  });
}

/** Has the sweep look at today's post, whose count may have changed. */
export async function askRecount(db: Db, guildId: string, day: number, now: number): Promise<void> {
  if (day !== dayOf(now)) return;
  await db
    .updateTable('daily_posts')
    .set('due_at', now)
    .where('guild_id', '=', guildId)
    .where('day', '=', day)
    .where('due_at', 'is not', null)
    .execute();
}

export async function findDueChannels(db: Db, now: number, limit: number): Promise<string[]> {
  const due = db.selectFrom('daily_posts').select('channel_id').where('due_at', '<=', now).orderBy('due_at');
  return (await due.limit(limit).execute()).map((row) => row.channel_id);
}

/** Claims a due post by putting it off until `leaseEnd`: one process gets it, and it returns if that one dies. */
export async function claimPost(db: Db, channelId: string, now: number, leaseEnd: number): Promise<DailyPost | null> {
  const claimed = db.updateTable('daily_posts').set('due_at', leaseEnd).where('channel_id', '=', channelId);
  return (await claimed.where('due_at', '<=', now).returningAll().executeTakeFirst()) ?? null;
}

export async function notePost(db: Db, channelId: string, facts: Updateable<DailyPost>): Promise<void> {
  await db.updateTable('daily_posts').set(facts).where('channel_id', '=', channelId).execute();
}

/** Does nothing if a solver or an admin has changed `due_at` since the claim. */
export async function releasePost(db: Db, claimed: DailyPost, dueAt: number): Promise<void> {
  await db
    .updateTable('daily_posts')
    .set('due_at', dueAt)
    .where('channel_id', '=', claimed.channel_id)
    .where('due_at', '=', claimed.due_at)
    .execute();
}
