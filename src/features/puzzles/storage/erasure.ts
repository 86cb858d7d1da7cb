// Deleting progress: a member's on request or after long disuse, and a server's share with the server.
import type { Db } from '../../../database/index.js';
import { DAY } from '../../../time.js';
import type { SweepShare } from '../../feature.js';
import { hourly } from '../../sweeping.js';
import type { PuzzleParts } from '../parts.js';

export async function eraseMember(transaction: Db, userId: string): Promise<void> {
  for (const table of ['solvers', 'attempts', 'puzzle_ratings'] as const) {
    await transaction.deleteFrom(table).where('user_id', '=', userId).execute();
  }
}

export async function erasePlace(transaction: Db, placeId: string): Promise<void> {
  await transaction.deleteFrom('daily_posts').where('guild_id', '=', placeId).execute();
  await transaction.updateTable('attempts').set('guild_id', null).where('guild_id', '=', placeId).execute();
}

const MEMBERS_A_PASS = 20;

/** Progress belongs to no server, so it goes when its member has been away for as long as a server may be. */
export function retention({ database: { db }, retentionDays, now }: PuzzleParts): SweepShare {
  return hourly(now, async () => {
    const cutoff = now() - retentionDays * DAY;
    const idle = await db
      .selectFrom('solvers')
      .select('user_id')
      .where('active_at', '<', cutoff)
      .limit(MEMBERS_A_PASS)
      .execute();
    for (const { user_id } of idle) await db.transaction().execute((transaction) => eraseMember(transaction, user_id));
    return idle.length > 0;
  });
}
