// The exercise that each member touched last, and where and when, for `/move` and for retention.
import type { Db } from '../../../database/index.js';
import type { Caller } from '../../../discord/caller.js';

/** It locks the member's row, so their saves take turns. */
export async function putSolver(transaction: Db, caller: Caller, slot: string, now: number): Promise<void> {
  const latest = { slot, channel_id: caller.channelId, active_at: now };
  await transaction
    .insertInto('solvers')
    .values({ user_id: caller.userId, ...latest })
    .onConflict((conflict) => conflict.column('user_id').doUpdateSet(latest))
    .execute();
}

/** Like `putSolver`, but it adds no row, and so does not bring back a member who has just been erased. */
export async function touchSolver(transaction: Db, caller: Caller, slot: string, now: number): Promise<void> {
  const latest = { slot, channel_id: caller.channelId, active_at: now };
  await transaction.updateTable('solvers').set(latest).where('user_id', '=', caller.userId).execute();
}

/** The slot that the member touched last and when, if that was in this channel. */
export function lastSolving(
  db: Db,
  { userId, channelId }: Caller,
): Promise<{ id: string; usedAt: number } | undefined> {
  const solver = db.selectFrom('solvers').where('user_id', '=', userId).where('channel_id', '=', channelId);
  return solver.select(['slot as id', 'active_at as usedAt']).executeTakeFirst();
}
