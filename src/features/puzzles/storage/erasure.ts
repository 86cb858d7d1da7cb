// Deleting progress: a member's on request or after long disuse, and a server's share with the server.
import type { Db } from '../../../database/index.js';
import { forgetMessages, outdate } from '../../../live/storage.js';
import { hourly, type SweepJob } from '../../../services.js';
import { DAY } from '../../../time.js';
import type { PuzzleParts } from '../parts.js';
import { DAILY_POSTS, loadDailyPost } from './posts.js';

/** Today's post is drawn again wherever it may name them. */
export async function eraseMember(transaction: Db, userId: string): Promise<void> {
  const listing = transaction
    .selectFrom('attempts')
    .select('guild_id')
    .where('user_id', '=', userId)
    .where('listed_at', 'is not', null);
  const channels = transaction.selectFrom('daily_posts').select('channel_id').where('guild_id', 'in', listing);
  await outdate(transaction, DAILY_POSTS, channels.$asScalar(), 0);
  await transaction.deleteFrom('drills').where('user_id', '=', userId).execute();
  await eraseProgress(transaction, userId);
}

/** Drills are not part of it: they go with their games. */
async function eraseProgress(transaction: Db, userId: string): Promise<void> {
  for (const table of ['solvers', 'attempts', 'puzzle_ratings'] as const) {
    await transaction.deleteFrom(table).where('user_id', '=', userId).execute();
  }
}

export async function erasePlace(transaction: Db, placeId: string): Promise<void> {
  const channels = transaction.selectFrom('daily_posts').select('channel_id').where('guild_id', '=', placeId);
  await forgetMessages(transaction, DAILY_POSTS, channels.$asScalar());
  await transaction.deleteFrom('daily_posts').where('guild_id', '=', placeId).execute();
  await transaction
    .updateTable('attempts')
    .set({ guild_id: null, listed_at: null })
    .where('guild_id', '=', placeId)
    .execute();
  await transaction.deleteFrom('drills').where('place_id', '=', placeId).execute();
}

/** A server counts as in use for as long as Discord accepts its daily post, whether or not anyone solves it. */
export async function lastUsedAt(transaction: Db, placeId: string, now: number): Promise<number> {
  const post = await loadDailyPost(transaction, placeId);
  if (!post) return 0;
  return post.refusedAt === null ? now : post.day * DAY;
}

const MEMBERS_A_PASS = 20;

/** Erases the progress of members who have been away for `retentionDays`. It is no server's, so it does not go with one. */
export function retention({ database: { db }, retentionDays, runningTimeAgo, log, now }: PuzzleParts): SweepJob {
  return hourly(now, async () => {
    const cutoff = await runningTimeAgo(retentionDays * DAY);
    const idle = db.selectFrom('solvers').select('user_id').where('active_at', '<', cutoff).limit(MEMBERS_A_PASS);
    let members = 0;
    for (const { user_id } of await idle.execute()) {
      await db.transaction().execute(async (transaction) => {
        // They may have come back since they were found idle.
        const row = transaction.deleteFrom('solvers').where('user_id', '=', user_id).where('active_at', '<', cutoff);
        if (!(await row.executeTakeFirst()).numDeletedRows) return;
        await eraseProgress(transaction, user_id);
        members++;
      });
    }
    if (members > 0) log.warn({ members, retentionDays }, 'Erased puzzle progress that went unused');
    return members > 0;
  });
}
