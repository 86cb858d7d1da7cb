// Which tournaments are due, and which process has each in hand. A hold only saves doubled requests: versions keep the rows true.
import type { UpdateQueryBuilder, UpdateResult } from 'kysely';
import { type Db, onShards, type Schema } from '../../../database/index.js';
import type { Shards } from '../../../discord/gateway.js';
import { SECOND } from '../../../time.js';

/** How long after a process has died another takes over. */
export const HOLD = 15 * SECOND;

export async function findDue(db: Db, shards: Shards, now: number, limit: number): Promise<string[]> {
  const due = await db
    .selectFrom('tournaments')
    .select('id')
    .where('due_at', '<=', now)
    .where('held_until', '<=', now)
    .where(onShards(shards))
    .orderBy('due_at')
    .limit(limit)
    .execute();
  return due.map(({ id }) => id);
}

export class Hold {
  constructor(
    private readonly db: Db,
    private readonly id: string,
    private until: number,
  ) {}

  static async take(db: Db, id: string, now: number): Promise<Hold | null> {
    const { numUpdatedRows } = await db
      .updateTable('tournaments')
      .set('held_until', now + HOLD)
      .where('id', '=', id)
      .where('held_until', '<=', now)
      .executeTakeFirst();
    return numUpdatedRows ? new Hold(db, id, now + HOLD) : null;
  }

  /** False if another process has taken over. */
  async renew(now: number): Promise<boolean> {
    const { numUpdatedRows } = await this.own()
      .set('held_until', now + HOLD)
      .executeTakeFirst();
    if (numUpdatedRows) this.until = now + HOLD;
    return numUpdatedRows > 0;
  }

  /** `dueAt` counts only if the tournament is still at `version`. Otherwise it stays due. */
  async release(version: number, dueAt: number | null): Promise<void> {
    await this.own().set('due_at', dueAt).where('version', '=', version).execute();
    await this.own().set('held_until', 0).execute();
  }

  /** For a row that cannot be read. It is kept, and no longer counts against its organiser or its server. */
  async setAside(now: number): Promise<void> {
    await this.own().set({ due_at: null, ended_at: now }).execute();
  }

  private own(): UpdateQueryBuilder<Schema, 'tournaments', 'tournaments', UpdateResult> {
    return this.db.updateTable('tournaments').where('id', '=', this.id).where('held_until', '=', this.until);
  }
}
