import { randomUUID } from 'node:crypto';
import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { onTestFinished } from 'vitest';
import { parseDatabaseUrl } from '../../src/config.js';
import { connect } from '../../src/database/connect.js';
import { openDatabase } from '../../src/database/index.js';
import { KEYS } from '../../src/database/schema.js';
import { Games } from '../../src/features/play/index.js';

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

/** A copy of a database that an earlier format's code made. The fixture itself never changes. */
export function releasedDatabase(format = 1) {
  const path = join(scratchFolder(), 'games.db');
  copyFileSync(new URL(`../fixtures/format-${format}.db`, import.meta.url), path);
  return `sqlite:${path}`;
}

export const locate = (url) => parseDatabaseUrl(url, 'The test database');

/** The database as a bot process has it, with play's queries. */
export async function storeAt(url) {
  const database = await openDatabase(locate(url));
  onTestFinished(() => database.close());
  return { ...database, games: new Games(database, console, Date.now) };
}

/** A connection of the test's own, for looking at the tables. */
export async function tablesAt(url) {
  const { db } = await connect(locate(url), () => Promise.resolve());
  onTestFinished(() => db.destroy());
  return db;
}

export async function dump(db) {
  const tables = Object.keys(KEYS).filter((table) => !['heartbeats', 'outages'].includes(table));
  const rowsOf = async (table) =>
    (await db.selectFrom(table).selectAll().execute()).map((row) => JSON.stringify(row)).sort();
  return Object.fromEntries(await Promise.all(tables.map(async (table) => [table, await rowsOf(table)])));
}
