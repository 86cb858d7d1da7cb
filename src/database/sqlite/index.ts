import { Kysely, SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler, sql } from 'kysely';
import { type Connection, IN_MEMORY, runSteps } from '../connection.js';
import type { Schema } from '../schema.js';
import { createDriver } from './driver.js';
import { createPrivateFile, makePrivate } from './files.js';
import { whenUnlocked } from './locks.js';
import { Reader } from './reader.js';
import { Writer } from './writer.js';

/** `full` syncs the log at each commit. On macOS only `fullfsync` gets it past the drive's own cache. */
const SETTINGS =
  'pragma journal_mode = wal; pragma synchronous = full; pragma fullfsync = on; pragma secure_delete = on';
/** A checkpoint waits 200 ms for readers, off the event loop. If one is still reading, the next checkpoint does the rest. */
const CHECKPOINT = 'pragma busy_timeout = 200; pragma wal_checkpoint(truncate)';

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
    // Every click uses these three, so they go straight to the reader and the writer, without Kysely's overhead.
    readOne: reader
      ? (query) => whenUnlocked(() => reader.first(query))
      : async (query) => (await db.executeQuery(query)).rows[0],
    write: (query) => writer.write(query),
    transact: (steps) => runSteps(steps, (work) => writer.transact(() => work((query) => writer.execute(query)))),
    updateBoth: (first, second) => writer.updateBoth(first, second),
    // Every writing transaction already holds the file's one write lock.
    lockSchema: () => Promise.resolve(),
    spillToDisk: () => writer.exec('pragma temp_store = file'),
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
