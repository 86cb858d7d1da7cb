// When each shard was last served, and the spans in which it was not. No game is touched here: each is given its
// time back when it is next loaded.
import { sql } from 'kysely';
import type { Db } from '../database/index.js';
import type { Outage } from '../game/clock.js';
import { SECOND } from '../time.js';

/** Heartbeats further apart than this mean that nobody was listening to the shard. */
export const LONGEST_SILENCE = 7 * SECOND;

export interface ShardOutage extends Outage {
  readonly count: number;
  readonly id: number;
}

export interface Beat {
  readonly count: number;
  readonly id: number;
  readonly process: string;
  readonly now: number;
}

function beating(db: Db, { count, id, process, now }: Beat) {
  return db
    .updateTable('heartbeats')
    .set({ beat_at: now, process })
    .where('shard_count', '=', count)
    .where('shard_id', '=', id);
}

/**
 * For a process that has been listening since its last heartbeat, however long ago the database took that. Returns
 * when another process last served the shard, or 0 if none has since then.
 */
export async function writeHeartbeat(db: Db, beat: Beat): Promise<number> {
  const { numUpdatedRows } = await beating(db, beat).where('process', '=', beat.process).executeTakeFirst();
  if (numUpdatedRows > 0) return 0;
  await beating(db, beat).execute();
  return beat.now;
}

/** The same for one that has been away. Notes an outage if it saw one begin at `awaySince`, or if no other process served the shard. */
export function resumeHeartbeat(db: Db, beat: Beat, awaySince: number | null): Promise<number> {
  const { count, id, now } = beat;
  return db.transaction().execute(async (transaction) => {
    // The upsert locks the shard's row, so of two processes only the first sees the gap.
    const own = await transaction
      .insertInto('heartbeats')
      .values({ shard_count: count, shard_id: id, beat_at: 0 })
      .onConflict((conflict) => conflict.columns(['shard_count', 'shard_id']).doUpdateSet({ shard_id: id }))
      .returning(['beat_at', 'process'])
      .executeTakeFirstOrThrow();
    if (awaySince !== null || now - own.beat_at > LONGEST_SILENCE) {
      // If the shard count has changed, these games were last served under another one.
      const { latest } = await transaction
        .selectFrom('heartbeats')
        .select(sql<number | null>`max(beat_at)`.as('latest'))
        .where('shard_count', '!=', count)
        .executeTakeFirstOrThrow();
      const lastHeard = Math.min(Math.max(own.beat_at, latest ?? 0) || now, awaySince ?? now, now);
      await transaction
        .insertInto('outages')
        .values({ shard_count: count, shard_id: id, began_at: lastHeard, ended_at: now })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    }
    await beating(transaction, beat).execute();
    return own.process === beat.process ? 0 : own.beat_at;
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

export async function deleteOutages(db: Db, endedBefore: number): Promise<void> {
  await db.deleteFrom('outages').where('ended_at', '<', endedBefore).execute();
}

/** The moment since which every one of `count` shards has been served for `span` in all. 0 if none has been served yet. */
export async function runningTimeAgo(db: Db, count: number, span: number, now: number): Promise<number> {
  // Read before the outages: a shard that is down, or has only just come back, has no row there yet.
  const beats = await db.selectFrom('heartbeats').select('beat_at').where('shard_count', '=', count).execute();
  if (beats.length === 0) return 0;
  let cursor = Math.min(now, ...beats.map(({ beat_at }) => beat_at));
  let left = span;
  for (const { beganAt, endedAt } of (await loadOutages(db, 0)).reverse()) {
    if (endedAt < cursor - left) break;
    left -= Math.max(cursor - endedAt, 0);
    cursor = Math.min(cursor, beganAt);
  }
  return cursor - left;
}

/** Of any shard. 0 if there has been none. */
export async function lastHeartbeat(db: Db): Promise<number> {
  const beats = db.selectFrom('heartbeats').select('beat_at').orderBy('beat_at', 'desc').limit(1);
  return (await beats.executeTakeFirst())?.beat_at ?? 0;
}
