// Deleting games: a member's on request, a place's after long disuse.
import { type RawBuilder, sql } from 'kysely';
import { type Db, ERASED_ID } from '../../../database/index.js';
import { deleteResults } from '../../ratings/index.js';
import { ANYONE_ID } from './format.js';

/** Small enough that a SQLite delete holds the event loop for only a moment. */
const GAMES_A_BATCH = 200;

function playedBy(userId: string): RawBuilder<boolean> {
  return sql<boolean>`(host_id = ${userId} or guest_id = ${userId})`;
}

export async function hasOpenGame(transaction: Db, userId: string): Promise<boolean> {
  const open = transaction.selectFrom('games').select('id').where(playedBy(userId)).where('ended_at', 'is', null);
  return (await open.executeTakeFirst()) !== undefined;
}

/** Takes the member's id out of their ended games. Those that no other member played go whole. */
export async function eraseMember(transaction: Db, userId: string, botId: string): Promise<void> {
  await transaction.deleteFrom('confirmers').where('user_id', '=', userId).execute();
  const ended = sql<boolean>`${playedBy(userId)} and ended_at is not null`;
  const isSolitary = sql<boolean>`(host_id = ${ERASED_ID} or guest_id in (${ERASED_ID}, ${ANYONE_ID}, ${botId}))`;
  const deleted = await transaction
    .deleteFrom('games')
    .where(ended)
    .where(isSolitary)
    .returning(['place_id', 'guild_id'])
    .execute();
  // The id of a DM channel points to the member too.
  for (const id of new Set(deleted.filter((game) => game.guild_id === null).map((game) => game.place_id))) {
    const inUse = await transaction
      .selectFrom('games')
      .select('id')
      .where('place_id', '=', id)
      .limit(1)
      .executeTakeFirst();
    if (!inUse) await transaction.deleteFrom('places').where('id', '=', id).execute();
  }
  for (const column of ['host_id', 'guest_id'] as const) {
    await transaction.updateTable('games').set(column, ERASED_ID).where(ended).where(column, '=', userId).execute();
  }
}

/** Its games have gone already, a batch at a time. */
export async function erasePlace(transaction: Db, placeId: string): Promise<void> {
  await transaction.deleteFrom('confirmers').where('place_id', '=', placeId).execute();
}

/** When a place last had a game, or null if it has had none since `cutoff`. An open game counts as one of `now`. */
export async function lastPlayedAt(
  transaction: Db,
  placeId: string,
  cutoff: number,
  now: number,
): Promise<number | null> {
  const games = transaction.selectFrom('games').select('ended_at').where('place_id', '=', placeId).limit(1);
  if (await games.where('ended_at', 'is', null).executeTakeFirst()) return now;
  const latest = await games.where('ended_at', '>=', cutoff).orderBy('ended_at', 'desc').executeTakeFirst();
  return latest?.ended_at ?? null;
}

/** Deletes one batch of a place's games that ended before `cutoff`. Returns whether more may be left. */
export async function deleteOldGames(transaction: Db, placeId: string, cutoff: number): Promise<boolean> {
  const old = transaction
    .selectFrom('games')
    .select('id')
    .where('place_id', '=', placeId)
    .where('ended_at', '<', cutoff);
  const ids = (await old.limit(GAMES_A_BATCH).execute()).map(({ id }) => id);
  if (ids.length > 0) {
    await deleteResults(transaction, ids);
    await transaction.deleteFrom('games').where('id', 'in', ids).execute();
  }
  return ids.length === GAMES_A_BATCH;
}
