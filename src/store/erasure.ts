// Deleting games: a member's on request, a place's after long disuse.
import { type Db, ERASED_ID } from '../database/index.js';
import { isAgainstComputer } from '../game/state.js';
import { forgetMessages } from '../live/storage.js';
import { deleteResults, eraseResults } from '../scoring/records.js';
import { ANYONE_ID, fromRow, GAME_COLUMNS, type GameRow } from './rows.js';
import { BOARDS } from './saved-game.js';

/** Small enough that SQLite holds the event loop for only a few milliseconds. */
const GAMES_A_BATCH = 50;
const SEATS = ['host_id', 'guest_id'] as const;

export async function hasGames(transaction: Db, userId: string): Promise<boolean> {
  const games = transaction.selectFrom('games').select('id').limit(1);
  const own = games.where((game) => game.or(SEATS.map((seat) => game(seat, '=', userId))));
  return (await own.executeTakeFirst()) !== undefined;
}

/** Whether the computer has played under this id, which is then the bot's own. */
export async function isComputersId(db: Db, userId: string): Promise<boolean> {
  const row = await db
    .selectFrom('games')
    .select(GAME_COLUMNS)
    .where('guest_id', '=', userId)
    .limit(1)
    .executeTakeFirst();
  return row !== undefined && isComputersGame(row);
}

function isComputersGame(row: GameRow): boolean {
  const game = fromRow(row);
  return typeof game !== 'string' && isAgainstComputer(game);
}

/**
 * Takes the member's id out of one batch of their ended games, the latest first, and out of those games' results. A game
 * that no other member played goes whole. Returns how many games that was, and so 0 once none is left.
 */
export async function eraseFromGames(transaction: Db, userId: string): Promise<number> {
  let erased = 0;
  for (const seat of SEATS) {
    const rows = await transaction
      .selectFrom('games')
      .select(GAME_COLUMNS)
      .where(seat, '=', userId)
      .where('ended_at', 'is not', null)
      .orderBy('ended_at', 'desc')
      .limit(GAMES_A_BATCH - erased)
      .execute();
    if (rows.length === 0) continue;
    const ids = rows.map(({ id }) => id);
    await eraseResults(transaction, userId, ids);
    await transaction.updateTable('games').set(seat, ERASED_ID).where('id', 'in', ids).execute();
    await deleteSolitary(transaction, rows);
    erased += rows.length;
  }
  return erased;
}

async function deleteSolitary(transaction: Db, rows: readonly GameRow[]): Promise<void> {
  const solitary = rows.filter(
    (row) => row.host_id === ERASED_ID || [ERASED_ID, ANYONE_ID].includes(row.guest_id) || isComputersGame(row),
  );
  const ids = solitary.map(({ id }) => id);
  if (ids.length === 0) return;
  await deleteGames(transaction, ids);
  // The id of a DM channel points to the member too.
  for (const id of new Set(solitary.filter((game) => game.guild_id === null).map((game) => game.channel_id))) {
    const inUse = transaction.selectFrom('games').select('id').where('place_id', '=', id).limit(1);
    if (!(await inUse.executeTakeFirst())) await transaction.deleteFrom('places').where('id', '=', id).execute();
  }
}

async function deleteGames(transaction: Db, ids: readonly string[]): Promise<void> {
  await transaction.deleteFrom('games').where('id', 'in', ids).execute();
  await forgetMessages(transaction, BOARDS, ids);
}

/** Their games have been seen to already, a batch at a time. */
export async function eraseMember(transaction: Db, userId: string): Promise<void> {
  await transaction.deleteFrom('confirmers').where('user_id', '=', userId).execute();
}

/** Its games have gone already, a batch at a time. */
export async function erasePlace(transaction: Db, placeId: string): Promise<void> {
  await transaction.deleteFrom('confirmers').where('place_id', '=', placeId).execute();
}

export async function lastUsedAt(transaction: Db, placeId: string, now: number): Promise<number> {
  const games = transaction.selectFrom('games').select('ended_at').where('place_id', '=', placeId).limit(1);
  if (await games.where('ended_at', 'is', null).executeTakeFirst()) return now;
  return (await games.orderBy('ended_at', 'desc').executeTakeFirst())?.ended_at ?? 0;
}

/** Deletes one batch of a place's games that ended before `cutoff`. Returns how many, and so 0 once none is left. */
export async function deleteOldGames(transaction: Db, placeId: string, cutoff: number): Promise<number> {
  const old = transaction
    .selectFrom('games')
    .select('id')
    .where('place_id', '=', placeId)
    .where('ended_at', '<', cutoff);
  const ids = (await old.limit(GAMES_A_BATCH).execute()).map(({ id }) => id);
  if (ids.length > 0) {
    await deleteResults(transaction, ids);
    await deleteGames(transaction, ids);
  }
  return ids.length;
}
