import { copyFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { FEATURES } from '../../src/bot/features.js';
import { openDatabase } from '../../src/database/index.js';
import { backUp, copyDatabase } from '../../src/database/transfer.js';
import { Games } from '../../src/features/play/index.js';
import { UNPOSTED } from '../../src/features/play/saved-game.js';
import { eraseMember } from '../../src/features/privacy/forget.js';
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
import { applied, challenge } from '../support/games.js';

test('a copy carries tables larger than one batch, and only to an empty database', async () => {
  const [source, target] = [releasedDatabase(), await freshDatabase()];
  const from = await tablesAt(source);
  const seats = Array.from({ length: 2500 }, (_, index) => ({
    user_id: String(index % 7),
    channel_id: String(index),
    game_id: '1',
  }));
  await from.insertInto('seats').values(seats).execute();
  expect(await copyDatabase(locate(source), locate(target))).toBe(6);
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

describe.runIf(!ON_POSTGRES)('SQLite', () => {
  test('a backup of a live file holds what is still in its log, and overwrites nothing', async () => {
    const url = await freshDatabase();
    const game = challenge();
    await (await storeAt(url)).games.create({ game, delivery: UNPOSTED }, 0, 0);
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
    await games.create({ game: erased, delivery: UNPOSTED }, 0, 0);
    await games.save(erased, applied(erased, { type: 'leave', by: erased.players[0].id }), 0);
    await eraseMember(database, FEATURES, erased.players[0].id, '1');
    expect([path, `${path}-wal`].filter((file) => readFileSync(file).includes(erased.players[0].id))).toEqual([]);

    await games.create({ game: kept, delivery: UNPOSTED }, 0, 0);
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
    await store.games.create({ game, delivery: UNPOSTED }, 0, 0);
    const save = () => store.games.save(game, { ...game, locale: 'fr' }, 0);
    await other.transaction().execute(() => expect(save()).rejects.toThrow('locked'));
    await save();
    expect(await other.selectFrom('games').select('version').execute()).toEqual([{ version: 2 }]);
  });
});

// The two users come from .ci/postgres.
describe.runIf(ON_POSTGRES)('PostgreSQL', () => {
  async function openAs(user, sslmode, rootCert) {
    const url = new URL(await freshDatabase());
    url.username = user;
    url.password = 'hunter2';
    url.searchParams.delete('sslmode');
    if (sslmode) url.searchParams.set('sslmode', sslmode);
    if (rootCert) url.searchParams.set('sslrootcert', rootCert);
    return (await storeAt(url.href)).ping();
  }

  test('a bare URL works where TLS is required with a private certificate, as on Heroku, and where it is refused', async () => {
    await expect(openAs('tls_only')).resolves.toBeUndefined();
    await expect(openAs('tls_only', 'require')).resolves.toBeUndefined();
    await expect(openAs('plain_only')).resolves.toBeUndefined();
  });

  test('sslmode=allow takes whichever the server insists on, and an unknown mode is refused by name', async () => {
    for (const user of ['tls_only', 'plain_only']) await expect(openAs(user, 'allow')).resolves.toBeUndefined();
    await expect(openAs('postgres', 'required')).rejects.toThrow(/^sslmode must be disable, allow/);
  });

  test('sslrootcert=system checks the certificate in full, and goes with no weaker mode', async () => {
    await expect(openAs('tls_only', undefined, 'system')).rejects.toThrow('self-signed');
    await expect(openAs('tls_only', 'require', 'system')).rejects.toThrow(
      'sslrootcert=system needs sslmode=verify-full',
    );
  });

  test('the server itself ends a statement or a transaction that hangs', async () => {
    const db = await tablesAt(await freshDatabase());
    const settings = sql`select current_setting('statement_timeout') as query, current_setting('idle_in_transaction_session_timeout') as idle`;
    expect((await settings.execute(db)).rows).toEqual([{ query: '8s', idle: '15s' }]);
  });

  test('an explicit sslmode is obeyed, and a failure shows no password', async () => {
    await expect(openAs('tls_only', 'verify-full')).rejects.toThrow('self-signed');
    await expect(openAs('plain_only', 'require')).rejects.toThrow(/^(?!.*hunter2)Cannot use PostgreSQL/);
  });
});
