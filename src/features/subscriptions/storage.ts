import { addPlace, type Db } from '../../database/index.js';
import { HOUR } from '../../time.js';

/** What keeps the pings few: how many members one challenge may ping, and how long each is then left alone. */
export const LIMITS = { members: 5, hours: 4 } as const;

export async function isSubscribed(db: Db, guildId: string, userId: string): Promise<boolean> {
  const row = db.selectFrom('subscribers').select('user_id').where('user_id', '=', userId);
  return (await row.where('place_id', '=', guildId).executeTakeFirst()) !== undefined;
}

export async function subscribe(db: Db, guildId: string, userId: string, now: number): Promise<void> {
  await addPlace(db, guildId, now);
  await db
    .insertInto('subscribers')
    .values({ place_id: guildId, user_id: userId, pinged_at: 0 })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function unsubscribe(db: Db, guildId: string, userId: string): Promise<void> {
  await db.deleteFrom('subscribers').where('user_id', '=', userId).where('place_id', '=', guildId).execute();
}

/** Marks those who have gone longest without a ping as pinged, and returns them. Two challenges at once get different members. */
export async function claimSubscribers(db: Db, guildId: string, hostId: string, now: number): Promise<string[]> {
  const restedBy = now - LIMITS.hours * HOUR;
  const longestRested = db
    .selectFrom('subscribers')
    .select('user_id')
    .where('place_id', '=', guildId)
    .where('pinged_at', '<=', restedBy)
    .where('user_id', '!=', hostId)
    .orderBy('pinged_at')
    .limit(LIMITS.members);
  const claimed = await db
    .updateTable('subscribers')
    .set('pinged_at', now)
    .where('place_id', '=', guildId)
    .where('pinged_at', '<=', restedBy)
    .where('user_id', 'in', longestRested)
    .returning('user_id')
    .execute();
  return claimed.map((row) => row.user_id);
}

export async function eraseMember(transaction: Db, userId: string): Promise<void> {
  await transaction.deleteFrom('subscribers').where('user_id', '=', userId).execute();
}

export async function erasePlace(transaction: Db, placeId: string): Promise<void> {
  await transaction.deleteFrom('subscribers').where('place_id', '=', placeId).execute();
}
