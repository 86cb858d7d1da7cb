// Whole-database copies, each of one snapshot.
import { existsSync, renameSync, rmSync } from 'node:fs';
import { sql } from 'kysely';
import { messageOf, SetupError } from '../setup-error.js';
import { connect, describeLocation, requireExisting, using } from './connect.js';
import type { Connection, DatabaseLocation } from './connection.js';
import { migrate, readFormatVersion } from './migrations.js';
import { type Db, KEYS, type Schema, type Table } from './schema.js';
import { partialOf } from './sqlite/files.js';

const TABLES = Object.keys(KEYS) as Table[];
const ROWS_A_BATCH = 1000;

export async function backUp(source: DatabaseLocation, file: string): Promise<void> {
  if (source.engine !== 'sqlite') throw new SetupError('backup copies a SQLite file: for PostgreSQL, use pg_dump.');
  requireExisting(source);
  if (existsSync(file)) throw new SetupError(`${file} already exists: name a new file.`);
  const partial = partialOf(file);
  try {
    await using(connect(source, readFormatVersion), async (connection) => connection.copyTo?.(partial));
    renameSync(partial, file);
  } catch (error) {
    if (existsSync(partial)) rmSync(partial);
    if (error instanceof SetupError) throw error;
    throw new SetupError(
      `Cannot save a copy to ${file} (${messageOf(error)}): name a file in a folder that may be written to and has room.`,
    );
  }
}

/** Whether SQLite can read every page of the file. */
export function isSound(db: Db): Promise<boolean> {
  return sql<{ quick_check: string }>`select * from pragma_quick_check(1)`.execute(db).then(
    ({ rows }) => rows[0].quick_check === 'ok',
    () => false,
  );
}

/** Copies everything in one transaction, and returns the number of games. */
export function copyDatabase(
  source: DatabaseLocation,
  target: DatabaseLocation,
  announce: (message: string) => void = console.log,
): Promise<number> {
  const open = (location: DatabaseLocation): Promise<Connection> =>
    connect(location, (connection) => migrate(connection, location, announce));
  return using(open(source), (from) =>
    using(open(target), (to) => {
      const snapshot = from.db.transaction().setAccessMode('read only').setIsolationLevel('repeatable read');
      return snapshot.execute((reader) =>
        to.db.transaction().execute(async (writer) => {
          await to.lockSchema(writer);
          await requireEmpty(writer, target);
          const copied = new Map<Table, number>();
          for (const table of TABLES) copied.set(table, await copyTable(reader, writer, table));
          return copied.get('games') ?? 0;
        }),
      );
    }),
  );
}

async function requireEmpty(writer: Db, target: DatabaseLocation): Promise<void> {
  // A bot that was only started there has left heartbeats and outages, which may be thrown away.
  for (const table of ['heartbeats', 'outages'] as const) await writer.deleteFrom(table).execute();
  for (const table of TABLES) {
    if (await writer.selectFrom(table).selectAll().limit(1).executeTakeFirst()) {
      throw new SetupError(`${describeLocation(target)} already holds ${table}: copy to an empty database.`);
    }
  }
}

async function copyTable(reader: Db, writer: Db, table: Table): Promise<number> {
  const key = sql.join(KEYS[table].map((column) => sql.ref(column)));
  let last: Record<string, unknown> | undefined;
  for (let copied = 0; ; ) {
    const after = last ? sql`where (${key}) > (${sql.join(KEYS[table].map((column) => last?.[column]))})` : sql``;
    const batch = sql<Schema[Table]>`select * from ${sql.table(table)} ${after} order by ${key} limit ${ROWS_A_BATCH}`;
    const { rows } = await batch.execute(reader);
    if (rows.length === 0) return copied;
    await writer.insertInto(table).values(rows).execute();
    copied += rows.length;
    last = rows.at(-1);
  }
}
