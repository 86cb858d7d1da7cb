// What the sweep asks of the database: which games are due, and whether a shard has been away.
import { type RawBuilder, sql } from 'kysely';
import type { Db } from '../../../database/index.js';
import { SECOND } from '../../../time.js';
import type { Shards } from '../../feature.js';

/** Heartbeats further apart than this mean that nobody was listening to the shard. */
export const LONGEST_SILENCE = 7 * SECOND;
/** After an outage every player has at least this long to notice that the bot is back. */
const GRACE = 30 * SECOND;

function onShards({ count, ids }: Shards): RawBuilder<boolean> {
  return sql<boolean>`shard_key % ${count} in (${sql.join(ids)})`;
}

/** Claims due games by putting them off until `leaseEnd`: one process gets each, and they return if it dies. */
export async function claimDue(
  db: Db,
  shards: Shards,
  now: number,
  leaseEnd: number,
  limit: number,
): Promise<string[]> {
  const due = await db
    .selectFrom('games')
    .select('id')
    .where('due_at', '<=', now)
    .where(onShards(shards))
    .orderBy('due_at')
    .limit(limit)
    .execute();
  const claimed: string[] = [];
  for (const { id } of due) {
    const { numUpdatedRows } = await db
      .updateTable('games')
      .set('due_at', leaseEnd)
      .where('id', '=', id)
      .where('due_at', '<=', now)
      .executeTakeFirst();
    if (numUpdatedRows > 0) claimed.push(id);
  }
  return claimed;
}

/** Writes a shard's heartbeat. After a silence, or an interruption that the caller saw, its games get the time back. */
export async function beat(db: Db, count: number, id: number, now: number, interrupted: boolean): Promise<void> {
  await db.transaction().execute(async (transaction) => {
    // The upsert locks the shard's row, so of two processes only the first sees the gap.
    const own = await transaction
      .insertInto('heartbeats')
      .values({ shard_count: count, shard_id: id, beat_at: 0 })
      .onConflict((conflict) => conflict.columns(['shard_count', 'shard_id']).doUpdateSet({ shard_id: id }))
      .returning('beat_at')
      .executeTakeFirstOrThrow();
    if (interrupted || now - own.beat_at > LONGEST_SILENCE) {
      // If the shard count has changed, these games were last served under another one.
      const { latest } = await transaction
        .selectFrom('heartbeats')
        .select(sql<number | null>`max(beat_at)`.as('latest'))
        .where('shard_count', '!=', count)
        .executeTakeFirstOrThrow();
      const lastHeard = Math.max(own.beat_at, latest ?? 0) || now;
      await extendDeadlines(transaction, { count, ids: [id] }, Math.max(0, now - lastHeard), now);
    }
    await transaction
      .updateTable('heartbeats')
      .set('beat_at', now)
      .where('shard_count', '=', count)
      .where('shard_id', '=', id)
      .execute();
  });
}

/** `due_at` stays, so each board is repainted only when the deadline that it shows comes up. */
async function extendDeadlines(transaction: Db, shards: Shards, gap: number, now: number): Promise<void> {
  const earliest = now + GRACE;
  await transaction
    .updateTable('games')
    .set({
      deadline: sql`case when deadline + ${gap} > ${earliest} then deadline + ${gap} else ${earliest} end`,
      version: sql`version + 1`,
    })
    .where('due_at', 'is not', null)
    .where('deadline', 'is not', null)
    .where(onShards(shards))
    .execute();
}
