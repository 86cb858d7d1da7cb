import { randomUUID } from 'node:crypto';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { PostgresAdapter, sql } from 'kysely';
import pg from 'pg';
import { onTestFinished } from 'vitest';
import { parseDatabaseUrl } from '../../src/config.js';
import { connect } from '../../src/database/connect.js';
import { openDatabase } from '../../src/database/index.js';
import { copyDatabase } from '../../src/database/transfer.js';
import { Games } from '../../src/store/games.js';

export const ON_POSTGRES = process.env.TEST_ENGINE === 'postgres';

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'inarow-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

async function onServer(statement) {
  const client = new pg.Client(process.env.TEST_POSTGRES_URL);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** The URL of an empty database of the engine under test, removed when the test ends. */
export async function freshDatabase() {
  if (!ON_POSTGRES) return `sqlite:${join(scratchFolder(), 'games.db')}`;
  const schema = `test_${randomUUID().replaceAll('-', '')}`;
  await onServer(`create schema ${schema}`);
  onTestFinished(() => onServer(`drop schema ${schema} cascade`));
  const url = new URL(process.env.TEST_POSTGRES_URL);
  url.searchParams.set('options', `-c search_path=${schema}`);
  return url.href;
}

let migratedFile;

/** The same with today's tables. On SQLite they are made once and copied, which is much quicker. */
export async function migratedDatabase() {
  const url = await freshDatabase();
  const { path } = locate(url);
  if (path && migratedFile) writeFileSync(path, migratedFile);
  else await (await openDatabase(locate(url))).close();
  if (path) migratedFile ??= readFileSync(path);
  return url;
}

export const locate = (url) => parseDatabaseUrl(url, 'The test database');

/** The database as a bot process has it, with play's queries. */
export async function storeAt(url) {
  const database = await openDatabase(locate(url), () => {});
  onTestFinished(() => database.close());
  return { ...database, games: new Games(database, console, Date.now) };
}

/** A connection of the test's own, for looking at the tables. */
export async function tablesAt(url) {
  const { db } = await connect(locate(url), () => Promise.resolve());
  onTestFinished(() => db.destroy());
  return db;
}

/** Every table's rows, in a fixed order. The database itself is asked for the tables, so that none can be overlooked. */
export async function contentsOf(db) {
  const tables =
    db.getExecutor().adapter instanceof PostgresAdapter
      ? sql`select tablename as name from pg_tables where schemaname = current_schema()`
      : sql`select name from sqlite_master where type = 'table'`;
  const contents = {};
  for (const name of (await tables.execute(db)).rows.map((table) => table.name).sort()) {
    const rows = await db.selectFrom(name).selectAll().execute();
    contents[name] = rows.sort((a, b) => (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1));
  }
  return contents;
}

/** The same without the tables that change while a bot merely runs. */
export async function dump(db) {
  const { schema_version, heartbeats, outages, ...contents } = await contentsOf(db);
  return contents;
}

export const tablesWhere = (contents, holds) => Object.keys(contents).filter((table) => holds(contents[table]));

/** The URL of a copy that `copy-to` would make, in the engine under test. */
export async function transferred(source) {
  const url = await freshDatabase();
  await copyDatabase(locate(source), locate(url), () => {});
  return url;
}

export const fixturePath = (format) => fileURLToPath(new URL(`../fixtures/format-${format}.db`, import.meta.url));

/** A copy of a database that a format's own code made. The fixture itself never changes. */
export function releasedDatabase(format = 1) {
  const path = join(scratchFolder(), 'games.db');
  copyFileSync(fixturePath(format), path);
  return `sqlite:${path}`;
}

/** That database, migrated and moved to the engine under test, with its rows as they were and its games by id. */
export async function openReleased(format) {
  const source = releasedDatabase(format);
  const written = await contentsOf(await tablesAt(source));
  const store = await storeAt(await transferred(source));
  const loaded = await Promise.all(written.games.map(async ({ id }) => (await store.games.load(id)).game));
  return { ...store, written, loaded };
}
