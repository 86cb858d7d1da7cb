// Rows and pages that cannot be read.
import { closeSync, openSync, readFileSync, writeSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { openDatabase } from '../../src/database/index.js';
import { Games } from '../../src/store/games.js';
import { unposted } from '../../src/store/saved-game.js';
import { findUnreadable } from '../../src/store/set-aside.js';
import { freshDatabase, locate, ON_POSTGRES } from '../support/database.js';
import { challenge } from '../support/games.js';
import { runCommand, settingsFor } from '../support/process.js';
import { MINUTE, openTable } from '../support/table.js';

const changed = (change) => (state) => JSON.stringify({ ...JSON.parse(state), ...change });
const DAMAGE = {
  'cut short': (state) => state.slice(0, 40),
  empty: () => '{}',
  'two stones on a point': changed({ moves: [0, 0] }),
  'a line already made': changed({ moves: [0, 3, 1, 4, 2] }),
  'an unknown kind': (state) => state.replace('tictactoe', 'chess'),
  'a board of a million rows': (state) => state.replace('"size":3', '"size":1000000'),
  'no policy': changed({ policy: null }),
  'a third player': changed({ offer: { id: 1, kind: 'draw', by: 2 } }),
};

async function withDamagedGame(damage = DAMAGE['cut short']) {
  const table = await openTable();
  await table.begin();
  await table.play('1,1 2,2');
  const row = await table.db.selectFrom('games').selectAll().executeTakeFirst();
  const damaged = { ...row, state: damage(row.state) };
  await table.db.updateTable('games').set('state', damaged.state).execute();
  const expectSetAside = async () => {
    const now = await table.db.selectFrom('games').selectAll().where('id', '=', row.id).executeTakeFirst();
    expect(now).toEqual({ ...damaged, fault: expect.any(String), ended_at: expect.any(Number) });
    expect(table.errors.splice(0)).toEqual([expect.stringContaining('set aside')]);
  };
  return { ...table, gameId: row.id, expectSetAside };
}

describe('a game that cannot be read', () => {
  test.each(Object.keys(DAMAGE))('%s: it is kept whole, and both players can start again', async (name) => {
    const { db, gameId, begin, play, expectSetAside } = await withDamagedGame(DAMAGE[name]);
    expect(await findUnreadable(db)).toEqual([gameId]);
    await begin();
    await play('1,1');
    await expectSetAside();
    expect(await findUnreadable(db)).toEqual([gameId]);
  });

  test('a click on it is told that it is gone, and it blocks no other channel', async () => {
    const { discord, alice, run, press, expectSetAside } = await withDamagedGame();
    expect((await run(alice, 'tictactoe start', {}, discord.addChannel())).told).toBe('');
    expect((await press(alice, '3,3')).told).toContain('no longer exists');
    await expectSetAside();
  });

  test('the sweep sets it aside, doctor names it, and its players can still be erased from it', async () => {
    const { discord, db, databaseUrl, alice, gameId, pass, run, press, expectSetAside } = await withDamagedGame();
    await pass(6 * MINUTE);
    await expectSetAside();
    const { code, output } = await runCommand(['doctor'], { ...settingsFor(discord), DATABASE_URL: databaseUrl });
    expect([code, output]).toEqual([
      1,
      expect.stringContaining(`FIX  Database: Stored games that cannot be read: 1 (${gameId})`),
    ]);
    await press(alice, 'Delete', (await run(alice, 'game forget')).reply);
    expect(JSON.stringify(await db.selectFrom('games').selectAll().execute())).not.toContain(alice.id);
  });
});

test('a game whose board’s row cannot be read plays on', async () => {
  const { db, begin, play, text } = await openTable();
  await begin();
  await play('1,1 2,1');
  await db.updateTable('messages').set({ delivery: '{"token":', view: '[]' }).execute();
  await play('1,2 2,2 1,3');
  expect(text()).toContain('wins');
});

test('a seat whose game has been deleted is given up', async () => {
  const { db, begin, play } = await openTable();
  await begin();
  await db.deleteFrom('games').execute();
  await begin();
  await play('1,1');
});

test.runIf(!ON_POSTGRES)('doctor reports a damaged page', async () => {
  const { discord } = await openTable();
  const url = await freshDatabase();
  const { path } = locate(url);
  const database = await openDatabase(locate(url));
  const games = new Games(database, console, Date.now);
  for (let index = 0; index < 60; index++) {
    await games.create(
      unposted(challenge({ players: [`1${index}`, '2'], locale: index === 30 ? 'on-this-page' : 'en-US' })),
      0,
    );
  }
  await database.close();
  const file = openSync(path, 'r+');
  writeSync(file, Buffer.alloc(4096, 0xff), 0, 4096, readFileSync(path).indexOf('on-this-page') & ~4095);
  closeSync(file);

  const { output } = await runCommand(['doctor'], { ...settingsFor(discord), DATABASE_URL: url });
  expect(output).toContain('FIX  Database: There is a damaged page');
});
