// When each shard was last served, and the spans in which it was not. No game is touched here: each is given its
// time back when it is next loaded.
import { sql } from 'kysely';
import type { Db } from '../../../database/index.js';
import type { Outage } from '../../../game/clock.js';
import { DAY, SECOND } from '../../../time.js';

/** Heartbeats further apart than this mean that nobody was listening to the shard. */
export const LONGEST_SILENCE = 7 * SECOND;
/** Far longer than any game goes without being loaded. */
const OUTAGES_KEPT = 60 * DAY;

export interface ShardOutage extends Outage {
  readonly count: number;
  readonly id: number;
}

/** For a process that has been listening since its last heartbeat, however long ago the database took that. */
export async function writeHeartbeat(db: Db, count: number, id: number, now: number): Promise<void> {
  await db
    .updateTable('heartbeats')
    .set('beat_at', now)
    .where('shard_count', '=', count)
    .where('shard_id', '=', id)
    .execute();
}

/** For a process that has been away. Notes an outage if it saw one itself, or if no other process served the shard. */
export async function resumeHeartbeat(
  db: Db,
  count: number,
  id: number,
  now: number,
  sawOutage: boolean,
): Promise<void> {
  await db.transaction().execute(async (transaction) => {
    // The upsert locks the shard's row, so of two processes only the first sees the gap.
    const own = await transaction
      .insertInto('heartbeats')
      .values({ shard_count: count, shard_id: id, beat_at: 0 })
      .onConflict((conflict) => conflict.columns(['shard_count', 'shard_id']).doUpdateSet({ shard_id: id }))
      .returning('beat_at')
      .executeTakeFirstOrThrow();
    if (sawOutage || now - own.beat_at > LONGEST_SILENCE) {
      // If the shard count has changed, these games were last served under another one.
      const { latest } = await transaction
        .selectFrom('heartbeats')
        .select(sql<number | null>`max(beat_at)`.as('latest'))
        .where('shard_count', '!=', count)
        .executeTakeFirstOrThrow();
      const lastHeard = Math.min(Math.max(own.beat_at, latest ?? 0) || now, now);
      await transaction
        .insertInto('outages')
        .values({ shard_count: count, shard_id: id, began_at: lastHeard, ended_at: now })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      await transaction
        .deleteFrom('outages')
        .where('ended_at', '<', lastHeard - OUTAGES_KEPT)
        .execute();
    }
    await writeHeartbeat(transaction, count, id, now);
  });
}

/** Of every shard, oldest first. */
export function loadOutages(db: Db, endedAfter: number): Promise<ShardOutage[]> {
  return db
    .selectFrom('outages')
    .select(['shard_count as count', 'shard_id as id', 'began_at as beganAt', 'ended_at as endedAt'])
    .where('ended_at', '>', endedAfter)
    .orderBy('ended_at')
    .execute();
}
