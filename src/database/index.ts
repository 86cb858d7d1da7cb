import { connect } from './connect.js';
import { type Connection, type DatabaseLocation, IN_MEMORY } from './connection.js';
import { migrate } from './migrations.js';
import { deleteOldCopies } from './sqlite/files.js';

export type { DatabaseLocation } from './connection.js';
export { requireLastingDisk } from './lasting-disk.js';
export { addPlace, placeOf, touchPlace } from './places.js';
export { precompile } from './precompile.js';
export { type Db, ERASED_ID, type Schema } from './schema.js';
export { onShards, shardKeyOf } from './shards.js';

export interface Database extends Pick<Connection, 'db' | 'readOne' | 'write' | 'transact' | 'updateBoth' | 'flush'> {
  /** Rejects while the database is down. */
  ping(): Promise<void>;
  /** Deletes the copies made for upgrades and restores over a week ago, and returns their paths. */
  deleteOldCopies(): string[];
  close(): Promise<void>;
}

/** Connects, and brings the tables up to date. `announce` is told where an older database was copied to. */
export async function openDatabase(
  location: DatabaseLocation,
  announce: (message: string) => void = console.log,
): Promise<Database> {
  const connection = await connect(location, (opened) => migrate(opened, location, announce));
  const { db } = connection;
  return {
    ...connection,
    ping: async () => {
      await db.selectFrom('schema_version').select('version').execute();
    },
    deleteOldCopies: () =>
      location.engine === 'sqlite' && location.path !== IN_MEMORY ? deleteOldCopies(location.path) : [],
    close: () => connection.flush().finally(() => db.destroy()),
  };
}
