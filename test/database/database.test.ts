import { once } from 'node:events';
import { copyFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { sql } from 'kysely';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { FEATURES } from '../../src/bot/features.js';
import { connect } from '../../src/database/connect.js';
import { openDatabase } from '../../src/database/index.js';
import { FORMAT_VERSION, findMissing } from '../../src/database/migrations.js';
import { backUp, copyDatabase } from '../../src/database/transfer.js';
import { eraseMember } from '../../src/features/privacy/index.js';
import { Games } from '../../src/store/games.js';
import { unposted } from '../../src/store/saved-game.js';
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
import { applied, challenge, saveGame } from '../support/games.js';
import { runCommand } from '../support/process.js';

test('a copy carries tables larger than one batch, and only to an empty database', async () => {
  const [source, target] = [releasedDatabase(), await freshDatabase()];
  const from = await tablesAt(source);
  const seats = Array.from({ length: 2500 }, (_, index) => ({
    user_id: String(index % 7),
    channel_id: String(index),
    game_id: '1',
  }));
  await from.insertInto('seats').values(seats).execute();
  expect(await copyDatabase(locate(source), locate(target), () => {})).toBe(6);
  expect(await dump(await tablesAt(target))).toEqual(await dump(from));
  await expect(copyDatabase(locate(source), locate(target))).rejects.toThrow('copy to an empty database');
});

test('a database from a newer release is refused untouched', async () => {
  const url = ON_POSTGRES ? await freshDatabase() : releasedDatabase();
  if (ON_POSTGRES) await storeAt(url);
  const db = await tablesAt(url);
  await db.updateTable('schema_version').set('version', 99).execute();
  const contents = async () =>
    ON_POSTGRES
      ? db.selectFrom('schema_version').selectAll().execute()
      : readFileSync(locate(url).path).toString('hex');
  const before = await contents();
  await expect(openDatabase(locate(url))).rejects.toThrow(/newer release \(format 99.*upgrade/);
  expect(await contents()).toEqual(before);
});

test('a migration that fails leaves nothing behind', async () => {
  const url = await freshDatabase();
  const db = await tablesAt(url);
  await sql`create table places (name text)`.execute(db);
  await expect(openDatabase(locate(url))).rejects.toThrow('already exists');
  await sql`drop table places`.execute(db);
  expect(await (await storeAt(url)).games.load('1')).toBeNull();
});

test('doctor names a missing table or column, in a database of any format', async () => {
  for (let format = 1; format <= FORMAT_VERSION; format++) {
    const connection = await connect(locate(releasedDatabase(format)), () => Promise.resolve());
    expect(await findMissing(connection, format).finally(() => connection.db.destroy())).toEqual([]);
  }
  const DATABASE_URL = await freshDatabase();
  const { db } = await storeAt(DATABASE_URL);
  const report = async () => (await runCommand(['doctor'], { DATABASE_URL })).output;
  await db.schema.dropTable('studies').execute();
  await db.schema.alterTable('results').dropColumn('assistance').execute();
  expect(await report()).toMatch(/FIX +Database.*\(results.assistance, studies\): restore a backup/);
  await db.schema.dropTable('schema_version').execute();
  expect(await report()).toMatch(/FIX +Database.*schema_version/);
});

test('work that outlasts a shutdown is refused, and the process lives', async () => {
  const database = await openDatabase(locate(await freshDatabase()));
  const read = database.db.selectFrom('schema_version').select('version').compile();
  const write = database.db.deleteFrom('seats').compile();
  await database.readOne(read);
  await database.close();
  await expect(database.readOne(read)).rejects.toThrow();
  await expect(database.write(write)).rejects.toThrow();
  await expect(database.transact({ first: [write], second: () => [] })).rejects.toThrow();
  await expect(database.db.executeQuery(write)).rejects.toThrow();
});

async function twoSeats() {
  const location = await freshDatabase();
  const store = await storeAt(location);
  const seats = ['1', '2'].map((user_id) => ({ user_id, channel_id: '1', game_id: 'old' }));
  await store.db.insertInto('seats').values(seats).execute();
  const moving = (member, game_id) =>
    store.db.updateTable('seats').set({ game_id }).where('user_id', '=', member).compile();
  const seated = async () =>
    (await store.db.selectFrom('seats').selectAll().orderBy('user_id').execute()).map((seat) => seat.game_id);
  return { ...store, location, moving, seated };
}

test('the second of two updates runs only if the first changes a row', async () => {
  const { updateBoth, moving, seated } = await twoSeats();
  expect(await updateBoth(moving('nobody', 'first'), moving('2', 'second'))).toBe(false);
  expect(await seated()).toEqual(['old', 'old']);
  expect(await updateBoth(moving('1', 'first'), moving('2', 'second'))).toBe(true);
  expect(await seated()).toEqual(['first', 'second']);
});

test.runIf(ON_POSTGRES)('a write that fails on a locked row does not happen once the row is free', async () => {
  const { write, updateBoth, moving, seated, location } = await twoSeats();
  const other = await tablesAt(location);
  const writes = await other.transaction().execute(async (locking) => {
    await locking.selectFrom('seats').selectAll().where('user_id', '=', '1').forUpdate().execute();
    return Promise.allSettled([write(moving('1', 'late')), updateBoth(moving('1', 'late'), moving('2', 'late'))]);
  });
  expect(writes.map(({ reason }) => reason.message)).toEqual(Array(2).fill('canceling statement due to lock timeout'));
  expect(await seated()).toEqual(['old', 'old']);
});

describe.runIf(!ON_POSTGRES)('SQLite', () => {
  test('a backup of a live file holds what is still in its log, and overwrites nothing', async () => {
    const url = await freshDatabase();
    const game = challenge();
    await (await storeAt(url)).games.create(unposted(game), 0);
    const file = join(scratchFolder(), "Bob's backups", 'copy.db');
    await backUp(locate(url), file);
    expect((await (await storeAt(`sqlite:${file}`)).games.load(game.id)).game).toEqual(game);
    await expect(backUp(locate(url), file)).rejects.toThrow('already exists');
    await expect(backUp(locate(`${url}-missing`), `${file}2`)).rejects.toThrow('no database');
    expect(existsSync(`${file}2`)).toBe(false);
  });

  test('after a clean stop the file alone is whole, and after a forget no file holds the id', async () => {
    const { path } = locate(await freshDatabase());
    const database = await openDatabase({ engine: 'sqlite', path });
    const games = new Games(database, console, Date.now);
    const [kept, erased] = [challenge(), challenge({ players: ['987654321987654321', '22'] })];
    await games.create(unposted(erased), 0);
    await saveGame(games, erased, applied(erased, { type: 'leave', by: erased.players[0].id }), 0);
    await eraseMember({ database, erasers: FEATURES }, erased.players[0].id, async () => {});
    expect([path, `${path}-wal`].filter((file) => readFileSync(file).includes(erased.players[0].id))).toEqual([]);

    await games.create(unposted(kept), 0);
    await database.close();
    copyFileSync(path, `${path}.copy`);
    expect((await (await storeAt(`sqlite:${path}.copy`)).games.load(kept.id)).game).toEqual(kept);
  });

  test('a file that is no database is named as such and left alone', async () => {
    const path = join(scratchFolder(), 'notes.txt');
    writeFileSync(path, 'milk, eggs\n'.repeat(100));
    await expect(openDatabase({ engine: 'sqlite', path })).rejects.toThrow(/not a database.*DATABASE_URL/);
    expect(readFileSync(path, 'utf8')).toBe('milk, eggs\n'.repeat(100));
  });

  test('a write that met a lock fails cleanly, and later writes are committed', async () => {
    const url = await freshDatabase();
    const [store, other] = [await storeAt(url), await tablesAt(url)];
    const game = challenge();
    await store.games.create(unposted(game), 0);
    const save = () => saveGame(store.games, game, { ...game, locale: 'fr' }, 0);
    await other.transaction().execute(() => expect(save()).rejects.toThrow('locked'));
    await save();
    expect(await other.selectFrom('games').select('version').execute()).toEqual([{ version: 2 }]);
  });
});

// The two users come from .ci/postgres.
describe.runIf(ON_POSTGRES)('PostgreSQL', () => {
  /** Linux takes 0.0.0.0 to this machine, though it is no loopback address. So it stands for a remote server. */
  const REMOTE = '0.0.0.0';

  async function openAs(user, host, settings = {}) {
    const url = new URL(await freshDatabase());
    Object.assign(url, { username: user, password: 'hunter2', hostname: host });
    url.searchParams.delete('sslmode');
    for (const [name, value] of Object.entries(settings)) url.searchParams.set(name, value);
    return (await storeAt(url.href)).ping();
  }

  test('a bare URL takes neither an unknown certificate nor plain text, and names the fix', async () => {
    await expect(openAs('tls_only', REMOTE)).rejects.toThrow(/self-signed.*sslrootcert=.*sslmode=no-verify/);
    await expect(openAs('plain_only', REMOTE)).rejects.toThrow('self-signed');
    await expect(openAs('plain_only', 'localhost', { host: REMOTE })).rejects.toThrow('self-signed');
  });

  test('a server that says it has no TLS is sent no password', async () => {
    let received = '';
    const server = createServer((socket) =>
      socket.on('data', (data) => {
        received += data;
        socket.write('N');
      }),
    ).listen(0, '127.0.0.1');
    await once(server, 'listening');
    onTestFinished(() => server.close());
    await expect(storeAt(`postgres://me:hunter2@${REMOTE}:${server.address().port}/games`)).rejects.toThrow(
      /does not support SSL.*sslmode=disable/,
    );
    // The request for TLS, and nothing after it.
    expect(received).toHaveLength(8);
  });

  test('loopback needs no TLS, and a server there that insists on it is explained', async () => {
    await expect(openAs('plain_only', '127.0.0.1')).resolves.toBeUndefined();
    await expect(openAs('tls_only', '127.0.0.1')).rejects.toThrow('the server wants TLS');
  });

  test("app.json's settings reach a server like Heroku's", async () => {
    const { env } = JSON.parse(readFileSync('app.json', 'utf8'));
    vi.stubEnv('PGSSLMODE', env.PGSSLMODE.value);
    onTestFinished(() => vi.unstubAllEnvs());
    await expect(openAs('tls_only', REMOTE)).resolves.toBeUndefined();
  });

  test('the server itself ends a statement or a transaction that hangs', async () => {
    const db = await tablesAt(await freshDatabase());
    const settings = sql`select current_setting('statement_timeout') as query, current_setting('idle_in_transaction_session_timeout') as idle`;
    expect((await settings.execute(db)).rows).toEqual([{ query: '8s', idle: '15s' }]);
  });

  test('an explicit sslmode is obeyed, and a failure shows no password', async () => {
    await expect(openAs('tls_only', REMOTE, { sslmode: 'no-verify' })).resolves.toBeUndefined();
    await expect(openAs('plain_only', REMOTE, { sslmode: 'disable' })).resolves.toBeUndefined();
    await expect(openAs('tls_only', '127.0.0.1', { sslmode: 'verify-full' })).rejects.toThrow(
      /^(?!.*hunter2)Cannot use PostgreSQL.*self-signed/,
    );
    await expect(openAs('tls_only', REMOTE, { sslrootcert: 'system' })).rejects.toThrow('remove sslrootcert=system');
  });
});
