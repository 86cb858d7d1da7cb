// What keeps a SQLite file safe: syncs, permissions, the copy before an upgrade, and a disk that lasts.

import { spawn as spawnChild, spawnSync } from 'node:child_process';
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { CompiledQuery, sql } from 'kysely';
import SyncDatabase from 'libsql';
import AsyncDatabase from 'libsql/promise';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { adviceFor } from '../../src/database/advice.js';
import { openDatabase, requireLastingDisk } from '../../src/database/index.js';
import { FORMAT_VERSION } from '../../src/database/migrations.js';
import { Reader } from '../../src/database/sqlite/reader.js';
import { backUp } from '../../src/database/transfer.js';
import { unposted } from '../../src/store/saved-game.js';
import {
  contentsOf,
  freshDatabase,
  locate,
  ON_POSTGRES,
  releasedDatabase,
  scratchFolder,
  storeAt,
  tablesAt,
} from '../support/database.js';
import { accepted, challenge, saveGame } from '../support/games.js';
import { openStage } from '../support/stage.js';
import { DAY, HOUR, openTable } from '../support/table.js';

const modeOf = (path) => (statSync(path).mode & 0o777).toString(8);
const hasStrace = spawnSync('strace', ['-o', '/dev/null', 'true']).status === 0;

describe.skipIf(ON_POSTGRES)('a commit', () => {
  /** Each commit from now on waits for `finish`, as on a slow disk. */
  function slowCommits() {
    const { exec } = AsyncDatabase.prototype;
    const disk = { commits: 0 };
    const finished = new Promise((resolve) => {
      disk.finish = resolve;
    });
    vi.spyOn(AsyncDatabase.prototype, 'exec').mockImplementation(async function (statement) {
      if (statement === 'commit') {
        disk.commits++;
        await finished;
      }
      return exec.call(this, statement);
    });
    return disk;
  }

  test('is shared by changes of every kind, none of which is confirmed or can be read before it', async () => {
    const { games, db } = await storeAt(await freshDatabase());
    const [first, ...others] = Array.from({ length: 10 }, (_, index) =>
      challenge({ players: [`1${index}`, `2${index}`] }),
    );
    await games.create(unposted(first), 0);
    const disk = slowCommits();
    const confirmed = vi.fn();
    const changes = [
      saveGame(games, first, accepted(first), 0),
      ...others.map((game) => games.create(unposted(game), 0)),
      db.insertInto('places').values({ id: '1', active_at: 0 }).execute(),
    ].map((change) => change.then(confirmed));
    await expect.poll(() => disk.commits).toBe(1);
    expect([(await games.load(first.id)).game.phase, confirmed.mock.calls]).toEqual(['challenge', []]);
    disk.finish();
    await Promise.all(changes);
    expect([(await games.load(first.id)).game.phase, disk.commits]).toEqual(['playing', 1]);
  });

  test('leaves out only the change that failed', async () => {
    const { db } = await storeAt(await freshDatabase());
    const add = (on, id) => on.insertInto('places').values({ id, active_at: 0 }).returning('id').execute();
    const results = await Promise.allSettled([
      add(db, 'a'),
      db.transaction().execute((transaction) => add(transaction, 'b').then(() => add(transaction, 'a'))),
      add(db, 'a'),
      add(db, 'c'),
    ]);
    expect(results.map(({ value }) => value)).toEqual([[{ id: 'a' }], undefined, undefined, [{ id: 'c' }]]);
    expect(await db.selectFrom('places').select('id').execute()).toEqual([{ id: 'a' }, { id: 'c' }]);
  });

  test('lets a change that lost to another in it see the winner', async () => {
    const { games } = await storeAt(await freshDatabase());
    const [first, second] = [challenge({ channelId: '1' }), challenge({ channelId: '1' })];
    const create = (game) => games.create(unposted(game), 0);
    const disk = slowCommits();
    const answers = Promise.all([create(first), create(second).then(() => games.blockingGameId('11', '1', false))]);
    await expect.poll(() => disk.commits).toBe(1);
    disk.finish();
    expect(await answers).toEqual(['created', first.id]);
  });

  test('that finds the disk full confirms nothing, and later ones work', async () => {
    const { db } = await storeAt(await freshDatabase());
    const add = (id, settings) => db.insertInto('places').values({ id, active_at: 0, settings }).execute();
    await sql`pragma max_page_count = 1`.execute(db);
    const results = await Promise.allSettled([add('a', null), add('b', 'x'.repeat(100_000))]);
    const stored = await db.selectFrom('places').select('id').execute();
    expect(results.map(({ status }) => status)).toEqual([stored.length ? 'fulfilled' : 'rejected', 'rejected']);
    await expect(add('c', null)).resolves.toBeDefined();
  });

  test.runIf(hasStrace)('is synced, off the main thread, before the move is sent to Discord', async () => {
    const { channel, spawn, begin, play } = await openStage();
    const bot = await spawn();
    await begin(channel);
    const trace = join(scratchFolder(), 'trace');
    const calls = 'trace=pwrite64,fsync,fdatasync,writev,write';
    const tracer = spawnChild('strace', ['-fp', bot.child.pid, '-e', calls, '-s', '5000', '-o', trace]);
    onTestFinished(() => void tracer.kill());
    await new Promise((resolve) => tracer.stderr.once('data', resolve));
    await play(channel, '2,2');
    const lines = () => readFileSync(trace, 'utf8').split('\n');
    await expect.poll(() => lines().some((line) => line.includes('Last move'))).toBe(true);
    const [written, shown] = ['moves\\":[4]', 'Last move'].map((text) =>
      lines().findIndex((line) => line.includes(text)),
    );
    const syncs = lines()
      .slice(written, shown)
      .filter((line) => /sync.*= 0$/.test(line));
    expect([written >= 0, syncs.length > 0]).toEqual([true, true]);
    expect(syncs.filter((line) => line.startsWith(`${bot.child.pid} `))).toEqual([]);
  });
});

describe.skipIf(ON_POSTGRES || process.platform === 'win32')('only the owner can read', () => {
  test('a new database, its folder and a backup', async () => {
    const [folder, backups] = ['data', 'backups'].map((name) => join(scratchFolder(), name));
    const url = `sqlite:${join(folder, 'games.db')}`;
    await storeAt(url);
    await backUp(locate(url), join(backups, 'copy.db'));
    const files = [folder, backups].flatMap((each) => readdirSync(each).map((name) => join(each, name)));
    expect([folder, backups, ...files].map(modeOf)).toEqual(['700', '700', '600', '600', '600', '600']);
  });

  test("an earlier release's, though a folder that holds other things stays as it is", async () => {
    for (const [other, folderMode] of [
      [null, '700'],
      ['website', '755'],
    ]) {
      const url = releasedDatabase(5);
      const { path } = locate(url);
      if (other) mkdirSync(join(dirname(path), other));
      chmodSync(path, 0o644);
      chmodSync(dirname(path), 0o755);
      await storeAt(url);
      const files = ['', '-wal', '-shm', `.before-format-${FORMAT_VERSION}`].map((ending) => path + ending);
      expect([dirname(path), ...files].map(modeOf)).toEqual([folderMode, '600', '600', '600', '600']);
    }
  });
});

describe.skipIf(ON_POSTGRES)('an upgrade', () => {
  test('copies the file first and says where, once, though two processes start together', async () => {
    const url = releasedDatabase(4);
    const [before, said] = [await contentsOf(await tablesAt(url)), []];
    const opened = await Promise.all([0, 1].map(() => openDatabase(locate(url), (message) => said.push(message))));
    await Promise.all(opened.map((database) => database.close()));
    const copy = `${locate(url).path}.before-format-${FORMAT_VERSION}`;
    expect(said).toEqual([expect.stringContaining(copy)]);
    expect(readdirSync(dirname(copy)).filter((name) => name.includes('partial'))).toEqual([]);
    expect(await contentsOf(await tablesAt(`sqlite:${copy}`))).toEqual(before);
  });

  test('has its copy deleted after a week, and no backup of the host’s', async () => {
    const { databaseUrl, pass, logged } = await openTable();
    const { path } = locate(databaseUrl);
    const ages = { '.before-format-5': 8 * DAY, '.before-format-6': 6 * DAY, '.backup': 8 * DAY };
    for (const [ending, age] of Object.entries(ages)) {
      writeFileSync(path + ending, '');
      utimesSync(path + ending, new Date(), new Date(Date.now() - age));
    }
    await pass(HOUR);
    expect(Object.keys(ages).map((ending) => existsSync(path + ending))).toEqual([false, true, true]);
    expect(logged.join()).toContain('before-format-5');
  });
});

describe.skipIf(ON_POSTGRES)('a disk that the host wipes', () => {
  const check = (url, env) => () => requireLastingDisk(locate(url), env);

  test.each([
    [{ DYNO: 'worker.1' }, 'add Heroku Postgres'],
    [{ RAILWAY_PROJECT_ID: '1' }, 'attach a volume at /tmp/bot/data'],
    [{ RAILWAY_PROJECT_ID: '1', RAILWAY_VOLUME_MOUNT_PATH: '/tmp/bot/dat' }, 'attach a volume'],
    [{ FLY_APP_NAME: 'bot' }, 'destination = "/tmp/bot/data"'],
    [{ RENDER: 'true' }, 'add a disk'],
    [{ INAROW_IMAGE: '1' }, 'mount a volume'],
  ])('is refused with %j, though PostgreSQL is not', (env, fix) => {
    expect(check('sqlite:/tmp/bot/data/games.db', env)).toThrow(fix);
    expect(check('postgres://db.example.com/games', env)).not.toThrow();
  });

  test.runIf(existsSync('/dev/shm'))('is told from a volume, and from an ordinary machine', () => {
    expect(check('sqlite:/dev/shm/new/games.db', { FLY_APP_NAME: 'bot' })).not.toThrow();
    expect(
      check('sqlite:/tmp/data/games.db', { RAILWAY_PROJECT_ID: '1', RAILWAY_VOLUME_MOUNT_PATH: '/tmp/data/' }),
    ).not.toThrow();
    expect(check('sqlite:/tmp/data/games.db', {})).not.toThrow();
  });
});

test.each([
  [
    'ERR_DLOPEN_FAILED',
    'Le module spécifié est introuvable.\r\nC:\\bot\\node_modules\\@libsql\\win32-x64-msvc\\index.node',
    'Visual C++',
  ],
  ['MODULE_NOT_FOUND', "Cannot find module '@libsql/win32-arm64-msvc'", 'or use PostgreSQL'],
])('libsql failing to load with %s is explained', (code, message, fix) => {
  expect(adviceFor('sqlite', Object.assign(new Error(message), { code }))).toContain(fix);
});

test.each(['all', 'first'])('after `%s` has met another process’s lock, reads still see new changes', (method) => {
  const path = join(scratchFolder(), 'games.db');
  const [reader, other] = [new Reader(path), new SyncDatabase(path)];
  onTestFinished(() => [reader, other].map((connection) => connection.close()));
  const above = (least) => [reader[method](CompiledQuery.raw('select max(n) as n from t where n > ?', [least]))].flat();
  other.exec('create table t (n); insert into t values (1)');
  expect(above(0)).toEqual([{ n: 1 }]);

  // As when two processes start together, and one switches the file to a write-ahead log.
  other.exec('begin exclusive');
  for (const least of [5, 6]) expect(() => above(least)).toThrow('locked');
  other.exec('commit; pragma journal_mode = wal');
  expect(above(0)).toEqual([{ n: 1 }]);
  other.exec('insert into t values (2)');
  expect(above(0)).toEqual([{ n: 2 }]);
});
