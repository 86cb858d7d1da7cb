// A member's or a game's rows, for history and erasure.
import { sql } from 'kysely';
import { type Db, ERASED_ID, placeOf } from '../database/index.js';
import type { Over } from '../game/game.js';
import type { Tally } from './standing.js';

/** Selects a `Tally` from `results`. */
export const TALLY = [
  sql<number>`count(*) filter (where score = 1)`.as('wins'),
  sql<number>`count(*) filter (where score = 0)`.as('losses'),
  sql<number>`count(*) filter (where score = 0.5)`.as('draws'),
] as const;

/** A player's record in this kind of game and this place, as it stood when the game ended. */
export function recordUpTo(db: Db, userId: string, { destination, setup, endedAt }: Over): Promise<Tally> {
  return db
    .selectFrom('results')
    .select(TALLY)
    .where(({ and }) => and({ user_id: userId, place_id: placeOf(destination), kind: setup.kind }))
    .where('ended_at', '<=', endedAt)
    .executeTakeFirstOrThrow();
}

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
