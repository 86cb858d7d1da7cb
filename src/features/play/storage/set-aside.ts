// A game that cannot be read is kept as it is, marked in `fault`, and left out of everything but erasure.
import type { Db } from '../../../database/index.js';
import { messageOf } from '../../../setup-error.js';
import type { SavedGame } from '../saved-game.js';
import { checkGame } from './check.js';
import { fromRow, GAME_COLUMNS, type GameRow } from './rows.js';

const ROWS_A_BATCH = 1000;

/** The game, or why it cannot be read. */
export function readRow(row: GameRow): SavedGame | string {
  try {
    const saved = fromRow(row);
    checkGame(saved.game);
    return saved;
  } catch (error) {
    // A JSON error quotes the text, which may hold anything.
    return error instanceof SyntaxError ? 'its state is not JSON' : messageOf(error);
  }
}

/** Frees the players. Counting the game as ended lets erasure and retention find it. */
export function setAside(db: Db, row: GameRow, fault: string, now: number): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    await transaction
      .updateTable('games')
      .set({ fault, due_at: null, ended_at: row.ended_at ?? now })
      .where('id', '=', row.id)
      .execute();
    await transaction
      .deleteFrom('seats')
      .where('user_id', 'in', [row.host_id, row.guest_id])
      .where('game_id', '=', row.id)
      .execute();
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
    ids.push(...rows.filter((row) => typeof readRow(row) === 'string').map(({ id }) => id));
    last = rows.at(-1)?.id;
  }
  return ids;
}
