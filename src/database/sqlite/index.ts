import {
  type CompiledQuery,
  Kysely,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  sql,
} from 'kysely';
import { type Connection, IN_MEMORY, type TwoSteps } from '../connection.js';
import type { Schema } from '../schema.js';
import { createDriver } from './driver.js';
import { createPrivateFile, makePrivate } from './files.js';
import { whenUnlocked } from './locks.js';
import { Reader } from './reader.js';
import { Writer } from './writer.js';

/** `full` syncs the log at each commit. On macOS only `fullfsync` gets it past the drive's own cache. */
const SETTINGS =
  'pragma journal_mode = wal; pragma synchronous = full; pragma fullfsync = on; pragma secure_delete = on';
/** It waits a moment for readers, off the event loop. If one stays, it stops short, and the next checkpoint finishes the job. */
const CHECKPOINT = 'pragma busy_timeout = 200; pragma wal_checkpoint(truncate)';

const TAKEN_BACK = Symbol('taken back');

async function transact(writer: Writer, { first, second }: TwoSteps): Promise<boolean> {
  async function executeAll(queries: readonly CompiledQuery[]): Promise<QueryResult<unknown>[]> {
    const results: QueryResult<unknown>[] = [];
    for (const query of queries) results.push(await writer.execute(query));
    return results;
  }
  try {
    await writer.transact(async () => {
      const rest = second(await executeAll(first));
      return rest ? executeAll(rest) : Promise.reject(TAKEN_BACK);
    });
    return true;
  } catch (error) {
    if (error === TAKEN_BACK) return false;
    throw error;
  }
}

export function connectSqlite(path: string): Connection {
  const isFile = path !== IN_MEMORY;
  if (isFile) createPrivateFile(path);
  const writer = new Writer(path);
  const reader = isFile ? new Reader(path) : null;
  const db = new Kysely<Schema>({
    dialect: {
      createDriver: () => createDriver(reader, writer),
      createAdapter: () => new SqliteAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (kysely) => new SqliteIntrospector(kysely),
    },
  });
  return {
    db,
    // These three are on the way of every click, and skip Kysely's steps for each statement.
    readOne: reader
      ? (query) => whenUnlocked(() => reader.first(query))
      : async (query) => (await db.executeQuery(query)).rows[0],
    write: (query) => writer.write(query),
    transact: (steps) => transact(writer, steps),
    // Every writing transaction already holds the file's one write lock.
    lockSchema: () => Promise.resolve(),
    async prepareForUse() {
      if (isFile) makePrivate(path);
      await writer.exec(SETTINGS);
    },
    async flush() {
      await Promise.all([writer.exec(CHECKPOINT), writer.exec('pragma busy_timeout = 0')]);
    },
    async copyTo(file) {
      createPrivateFile(file);
      await writer.exec(sql`vacuum into ${sql.lit(file)}`.compile(db).sql);
    },
    async columnsOf(on, table) {
      const { rows } = await sql<{ name: string }>`select name from pragma_table_info(${table})`.execute(on);
      return rows.map(({ name }) => name);
    },
  };
}
