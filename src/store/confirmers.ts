// Who confirms each move in a server's rated games.
import { addPlace, type Db } from '../database/index.js';

export async function confirmsMoves(db: Db, placeId: string, userId: string): Promise<boolean> {
  const row = db
    .selectFrom('confirmers')
    .select('user_id')
    .where('user_id', '=', userId)
    .where('place_id', '=', placeId);
  return (await row.executeTakeFirst()) !== undefined;
}

export async function setConfirming(
  db: Db,
  placeId: string,
  userId: string,
  isOn: boolean,
  now: number,
): Promise<void> {
  if (!isOn) {
    await db.deleteFrom('confirmers').where('user_id', '=', userId).where('place_id', '=', placeId).execute();
    return;
  }
  await addPlace(db, placeId, now);
  await db
    .insertInto('confirmers')
    .values({ place_id: placeId, user_id: userId })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
