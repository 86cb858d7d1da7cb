// What each member is working on, and where.
import type { Db } from '../../../database/index.js';
import type { Caller } from '../../../discord/caller.js';

/** Notes what the member is working on, for `/move` and for retention. It locks their row, so their saves take turns. */
export async function putSolver(
  transaction: Db,
  { userId, channelId }: Caller,
  slot: string,
  now: number,
): Promise<void> {
  const latest = { slot, channel_id: channelId, active_at: now };
  await transaction
    .insertInto('solvers')
    .values({ user_id: userId, ...latest })
    .onConflict((conflict) => conflict.column('user_id').doUpdateSet(latest))
    .execute();
}

/** The same, but it does not bring back a member who has just been erased. */
export async function touchSolver(
  transaction: Db,
  { userId, channelId }: Caller,
  slot: string,
  now: number,
): Promise<void> {
  await transaction
    .updateTable('solvers')
    .set({ slot, channel_id: channelId, active_at: now })
    .where('user_id', '=', userId)
    .execute();
}

/** What the member touched last and when, if that was in this channel. */
export async function lastSolving(db: Db, { userId, channelId }: Caller): Promise<{ slot: string; at: number } | null> {
  const solver = db.selectFrom('solvers').where('user_id', '=', userId).where('channel_id', '=', channelId);
  return (await solver.select(['slot', 'active_at as at']).executeTakeFirst()) ?? null;
}
