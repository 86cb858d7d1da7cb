// A database in each storage format, written by that format's own code. WRITE_FIXTURE=1 adds the one for a new format.
import { expect, test } from 'vitest';
import { boardMessage } from '../../src/boards/screens/board.js';
import { FORMAT_VERSION } from '../../src/database/migrations.js';
import { backUp } from '../../src/database/transfer.js';
import { UNPOSTED } from '../../src/live/message.js';
import { unposted } from '../../src/store/saved-game.js';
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
BOARDS[8] = BOARDS[6];
BOARDS[9] = BOARDS[6].toSpliced(2, 0, 'Ultimate tic-tac-toe', 'the same position came up three times', 'Score:');
BOARDS[10] = BOARDS[9].toSpliced(6, 0, '(Easy 2)').toSpliced(10, 0, ...Array(5).fill('🏆 Cup'));
BOARDS[11] = BOARDS[10];
BOARDS[12] = BOARDS[10];
const REWRITTEN = ['games', 'tournaments', 'studies'];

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
  // Format 8 rewrote these tables' JSON and moved some columns. format-8.test.ts follows those.
  const contents = await contentsOf(db);
  const isKept = (table, column) => column in contents[table][0] && (column !== 'state' || !REWRITTEN.includes(table));
  // Format 11 makes the daily posts due.
  if (format < 11) for (const row of rows.messages?.filter(({ topic }) => topic === 'daily') ?? []) row.due_at = 0;
  const kept = (table) =>
    rows[table].map((row) => Object.fromEntries(Object.entries(row).filter(([column]) => isKept(table, column))));
  expect(contents).toMatchObject(Object.fromEntries(Object.keys(rows).map((table) => [table, kept(table)])));
  const boards = await Promise.all(loaded.map(async (game) => textOf(await boardMessage(unposted(game), UNPOSTED))));
  expect(boards).toEqual(BOARDS[format].map((words) => expect.stringContaining(words)));
});
