// A member's or a game's rows, for history and erasure.
import { type Db, ERASED_ID } from '../database/index.js';

/** The games of a member that have a result, newest first. */
export async function pastGameIds(db: Db, userId: string, offset: number, limit: number): Promise<string[]> {
  const rows = await db
    .selectFrom('results')
    .select('game_id')
    .where('user_id', '=', userId)
    .orderBy('ended_at', 'desc')
    .orderBy('game_id', 'desc')
    .limit(limit)
    .offset(offset)
    .execute();
  return rows.map((row) => row.game_id);
}

export async function deleteResults(transaction: Db, gameIds: readonly string[]): Promise<void> {
  await transaction.deleteFrom('results').where('game_id', 'in', gameIds).execute();
}

/** Takes a member out of these games' results. Opponents keep their own. */
export async function eraseResults(transaction: Db, userId: string, gameIds: readonly string[]): Promise<void> {
  await transaction.deleteFrom('results').where('game_id', 'in', gameIds).where('user_id', '=', userId).execute();
  await transaction.updateTable('results').set('opponent_id', ERASED_ID).where('game_id', 'in', gameIds).execute();
}

export async function eraseMember(transaction: Db, userId: string): Promise<void> {
  await transaction.deleteFrom('results').where('user_id', '=', userId).execute();
  await transaction.deleteFrom('standings').where('user_id', '=', userId).execute();
}
