import { expect, test } from 'vitest';
import { copyDatabase } from '../../src/database/transfer.js';
import { boardMessage } from '../../src/features/play/messages/board.js';
import { UNPOSTED } from '../../src/features/play/saved-game.js';
import { confirmsMoves, setConfirming } from '../../src/features/play/storage/confirmers.js';
import { dump, freshDatabase, locate, releasedDatabase, storeAt, tablesAt } from '../support/database.js';
import { textOf } from '../support/reading.js';

test('a database in format 2 opens whole, gains its table, and can be moved to this engine', async () => {
  const [source, url] = [releasedDatabase(2), await freshDatabase()];
  const rowsBefore = await (await tablesAt(source)).selectFrom('games').selectAll().orderBy('id').execute();
  const [{ place_id: placeId, host_id: userId }] = rowsBefore;
  await setConfirming((await storeAt(source)).db, placeId, userId, true, 0);
  expect(await copyDatabase(locate(source), locate(url))).toBe(3);

  const { db, games } = await storeAt(url);
  expect(await dump(db)).toEqual(await dump(await tablesAt(source)));
  expect(await db.selectFrom('games').selectAll().orderBy('id').execute()).toEqual(rowsBefore);
  expect(await db.selectFrom('outages').selectAll().execute()).toHaveLength(2);
  expect(await confirmsMoves(db, placeId, userId)).toBe(true);
  const shown = async ({ id }) => textOf(await boardMessage((await games.load(id)).game, UNPOSTED));
  expect(await Promise.all(rowsBefore.map(shown))).toEqual(
    ['wins with 3 in a row', 'Last move: ⚫ i9', '(Medium)'].map((words) => expect.stringContaining(words)),
  );
});
