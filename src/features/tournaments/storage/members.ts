// What is stored of a member or a server: counting it, and erasing it.
import { type Db, ERASED_ID } from '../../../database/index.js';
import type { KindName } from '../../../kinds/index.js';
import { forgetMessages, outdate } from '../../../live/storage.js';
import { TABLES } from './tournaments.js';

/** The member's places in the server's finished tournaments. */
export async function ranksOf(db: Db, placeId: string, kind: KindName, userId: string): Promise<number[]> {
  const rows = await db
    .selectFrom('entrants')
    .innerJoin('tournaments', 'tournaments.id', 'entrants.tournament_id')
    .select('rank')
    .where('user_id', '=', userId)
    .where('kind', '=', kind)
    .where('guild_id', '=', placeId)
    .execute();
  return rows.flatMap(({ rank }) => rank ?? []);
}

/** Their results stay, under no name. Each table that named them falls due, to be shown again. */
export async function eraseMember(transaction: Db, userId: string): Promise<void> {
  const entered = transaction.selectFrom('entrants').select('tournament_id').where('user_id', '=', userId);
  const named = await transaction
    .updateTable('tournaments')
    .set((row) => ({ version: row('version', '+', 1) }))
    .where((row) => row.or([row('id', 'in', entered), row('organiser_id', '=', userId)]))
    .returning('id')
    .execute();
  for (const { id } of named) await outdate(transaction, TABLES, [id], 0);
  await transaction
    .updateTable('tournaments')
    .set('organiser_id', ERASED_ID)
    .where('organiser_id', '=', userId)
    .execute();
  await transaction.updateTable('entrants').set('user_id', ERASED_ID).where('user_id', '=', userId).execute();
}

export async function erasePlace(transaction: Db, placeId: string): Promise<void> {
  const held = transaction.selectFrom('tournaments').select('id').where('guild_id', '=', placeId);
  await transaction.deleteFrom('entrants').where('tournament_id', 'in', held).execute();
  await forgetMessages(transaction, TABLES, held.$asScalar());
  await transaction.deleteFrom('tournaments').where('guild_id', '=', placeId).execute();
}

export async function lastUsedAt(transaction: Db, placeId: string, now: number): Promise<number> {
  const held = await transaction.selectFrom('tournaments').select('ended_at').where('guild_id', '=', placeId).execute();
  return held.reduce((latest, { ended_at }) => Math.max(latest, ended_at ?? now), 0);
}
