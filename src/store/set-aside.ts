// A game that cannot be read is kept as it is, marked in `fault`, and left out of everything but erasure.
import type { Db } from '../database/index.js';
import { forgetMessages } from '../live/storage.js';
import { fromRow, GAME_COLUMNS, type GameRow } from './rows.js';
import { BOARDS } from './saved-game.js';

const ROWS_A_BATCH = 1000;

/** Frees the players, and stops updating the board. Counting the game as ended lets erasure and retention find it. */
export function setAside(db: Db, row: GameRow, fault: string, now: number): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    await transaction
      .updateTable('games')
      .set(({ fn, val }) => ({ fault, ended_at: fn.coalesce('ended_at', val(now)) }))
      .where('id', '=', row.id)
      .execute();
    await transaction
      .deleteFrom('seats')
      .where('user_id', 'in', [row.host_id, row.guest_id])
      .where('game_id', '=', row.id)
      .execute();
    await forgetMessages(transaction, BOARDS, [row.id]);
  });
}

/** The ids of the open games that cannot be read, and of all that were set aside. Changes nothing. */
export async function findUnreadable(db: Db): Promise<string[]> {
  const setAsideRows = await db.selectFrom('games').select('id').where('fault', 'is not', null).execute();
  const ids = setAsideRows.map(({ id }) => id);
  const open = db
    .selectFrom('games')
    .select(GAME_COLUMNS)
    .where('ended_at', 'is', null)
    .orderBy('id')
    .limit(ROWS_A_BATCH);
  for (let last: string | undefined = ''; last !== undefined; ) {
    const rows: GameRow[] = await open.where('id', '>', last).execute();
    ids.push(...rows.filter((row) => typeof fromRow(row) === 'string').map(({ id }) => id));
    last = rows.at(-1)?.id;
  }
  return ids;
}
