// A place is a server, or a channel outside any. Features store things by place, and an idle place is erased whole.
import type { Db } from './schema.js';

export function placeOf({ guildId, channelId }: { guildId: string | null; channelId: string }): string {
  return guildId ?? channelId;
}

/** Call this before storing anything under a place, or retention will never find it. */
export async function addPlace(transaction: Db, id: string, now: number): Promise<void> {
  await transaction
    .insertInto('places')
    .values({ id, active_at: now, settings: null })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Adds the place if it is new, and marks it as used now. The row stays locked until the transaction ends. */
export async function touchPlace(transaction: Db, id: string, now: number): Promise<{ settings: string | null }> {
  return transaction
    .insertInto('places')
    .values({ id, active_at: now, settings: null })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ active_at: now }))
    .returning('settings')
    .executeTakeFirstOrThrow();
}
