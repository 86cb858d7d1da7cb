import { expect, test } from 'vitest';
import { backUp, copyDatabase } from '../../src/database/transfer.js';
import { openPuzzles } from '../features/puzzles/support.js';
import {
  dump,
  freshDatabase,
  locate,
  ON_POSTGRES,
  releasedDatabase,
  scratchFolder,
  storeAt,
  tablesAt,
} from '../support/database.js';

test('a database in format 3 opens whole, and gains the tables for puzzles', async () => {
  const [source, url] = [releasedDatabase(3), await freshDatabase()];
  const rowsOf = (db) =>
    Promise.all(['games', 'confirmers', 'results'].map((table) => db.selectFrom(table).selectAll().execute()));
  const before = await rowsOf(await tablesAt(source));
  expect(before.map(({ length }) => length)).toEqual([3, 1, 2]);
  expect(await copyDatabase(locate(source), locate(url))).toBe(3);
  const { db, games } = await storeAt(url);
  expect(await rowsOf(db)).toEqual(before.map((rows) => expect.arrayContaining(rows)));
  const loaded = await Promise.all(before[0].map(({ id }) => games.load(id)));
  expect(loaded.map(({ game }) => game.phase).sort()).toEqual(['over', 'playing', 'playing']);
  expect(await dump(db)).toMatchObject({ solvers: [], attempts: [], puzzle_ratings: [], daily_posts: [] });
});

test('transfers and backups carry puzzle progress', async () => {
  const { db, databaseUrl, channel, alice, open, solve, pick, sweep } = await openPuzzles();
  await solve(await open('gomoku daily'));
  await pick(alice, [channel.id], await open('game-admin daily'));
  for (let passes = 0; passes < 2; passes++) await sweep();
  const stored = await dump(db);
  for (const table of ['solvers', 'attempts', 'puzzle_ratings', 'daily_posts']) expect(stored[table]).toHaveLength(1);

  const copy = await freshDatabase();
  await copyDatabase(locate(databaseUrl), locate(copy));
  expect(await dump(await tablesAt(copy))).toEqual(stored);
  if (ON_POSTGRES) return;
  const file = `${scratchFolder()}/backup.db`;
  await backUp(locate(databaseUrl), file);
  expect(await dump(await tablesAt(`sqlite:${file}`))).toEqual(stored);
});
