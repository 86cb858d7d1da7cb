import { type RawBuilder, sql } from 'kysely';
import { type Database, type Db, onShards } from '../../../database/index.js';
import type { Shards } from '../../../discord/gateway.js';
import { HOUR } from '../../../time.js';

export interface DueGame {
  readonly id: string;
  readonly channel_id: string;
}

/** The longest due first, leaving out the channels that have their fill. */
export async function findDue(
  db: Db,
  shards: Shards,
  now: number,
  fullChannels: readonly string[],
  limit: number,
): Promise<DueGame[]> {
  const games = db
    .selectFrom('games')
    .select(['id', 'channel_id'])
    .where(onShards(shards))
    .$if(fullChannels.length > 0, (query) => query.where('channel_id', 'not in', fullChannels))
    .limit(limit);
  try {
    return await games.where('due_at', '<=', now).orderBy('due_at').execute();
  } catch (error) {
    if (!isCorruption(error)) throw error;
    // The times come from the index alone, so only those on the damaged page are lost.
    const times = db.selectFrom('games').select('due_at').distinct().where('due_at', '<=', now).limit(limit);
    const found = await Promise.allSettled(
      (await times.execute()).map(({ due_at }) => games.where('due_at', '=', due_at).execute()),
    );
    return found.flatMap((result) => (result.status === 'fulfilled' ? result.value : []));
  }
}

function isCorruption(error: unknown): boolean {
  return error instanceof Error && /disk image is malformed|invalid page in block/.test(error.message);
}

/** Claims a due game by putting it off until `leaseEnd`: one process gets it, and it returns if that one dies. */
export async function claim(database: Database, id: string, now: number, leaseEnd: number): Promise<boolean> {
  const update = database.db
    .updateTable('games')
    .set('due_at', leaseEnd)
    .where('id', '=', id)
    .where('due_at', '<=', now);
  return Boolean((await database.write(update.compile())).numAffectedRows);
}

/** Every game whose players could be at the board is due within this time. */
const SOON = HOUR;

function dueSoon(shards: Shards, now: number): RawBuilder<boolean> {
  return sql<boolean>`due_at > ${now} and due_at < ${now + SOON} and ended_at is null and ${onShards(shards)}`;
}

export async function isAnyDueSoon(db: Db, shards: Shards, now: number): Promise<boolean> {
  return (await db.selectFrom('games').select('id').where(dueSoon(shards, now)).limit(1).execute()).length > 0;
}

/** Has the sweep look at those games now. */
export async function bringForward(db: Db, shards: Shards, now: number): Promise<void> {
  await db.updateTable('games').set('due_at', now).where(dueSoon(shards, now)).execute();
}
