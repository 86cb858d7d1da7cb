// A database in each storage format, written by that format's own code. WRITE_FIXTURE=1 adds the one for a new format.
import { expect, test } from 'vitest';
import { FORMAT_VERSION } from '../../src/database/migrations.js';
import { backUp } from '../../src/database/transfer.js';
import { boardMessage } from '../../src/features/play/messages/board.js';
import { UNPOSTED } from '../../src/features/play/saved-game.js';
import {
  contentsOf,
  fixturePath,
  freshDatabase,
  locate,
  ON_POSTGRES,
  openReleased,
  storeAt,
  tablesWhere,
} from '../support/database.js';
import { openPopulated } from '../support/populated.js';
import { textOf } from '../support/reading.js';

/** Words on the board of each of its games. */
const BOARDS = {
  1: ['wins with 3 in a row', '1662? (+162)', 'picks a colour', 'offers a draw', '(Hard)', 'challenges you'],
  2: ['wins with 3 in a row', 'Last move: ⚫ i9', '(Medium)'],
  3: ['wins with 3 in a row', 'Last move: ⚪ i9', '(Easy 3)'],
  4: ['resigned', 'picks a colour', 'Last move: ⚪ g7'],
  5: [
    '1662? (+162)',
    'resigned',
    '(Random)',
    '🏆 Tournament',
    '🏆 Tournament',
    '🏆 Cup',
    'Taraguchi-10',
    'challenges you',
  ],
  6: [
    '1662? (+162)',
    'resigned',
    '(Random)',
    'Paused',
    '🏆 Tournament',
    '🏆 Tournament',
    '🏆 Cup',
    'Taraguchi-10',
    'challenges you',
  ],
};
BOARDS[7] = BOARDS[6];

test("today's format has a fixture, with a row in every table", async () => {
  if (process.env.WRITE_FIXTURE && !ON_POSTGRES) {
    await backUp(locate((await openPopulated()).databaseUrl), fixturePath(FORMAT_VERSION));
  }
  const { written } = await openReleased(FORMAT_VERSION);
  const { db } = await storeAt(await freshDatabase());
  expect(tablesWhere(written, (rows) => rows.length > 0)).toEqual(Object.keys(await contentsOf(db)));
});

test.each(Array.from({ length: FORMAT_VERSION }, (_, index) => index + 1))('format %i opens whole', async (format) => {
  const { db, written, loaded } = await openReleased(format);
  const { schema_version: versions, ...rows } = written;
  expect(versions).toEqual([{ version: format }]);
  expect(await contentsOf(db)).toMatchObject(rows);
  const boards = await Promise.all(loaded.map(async (game) => textOf(await boardMessage(game, UNPOSTED))));
  expect(boards).toEqual(BOARDS[format].map((words) => expect.stringContaining(words)));
});
