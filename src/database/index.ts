import { connect } from './connect.js';
import type { Connection, DatabaseLocation } from './connection.js';
import { migrate } from './migrations.js';

export type { DatabaseLocation } from './connection.js';
export { addPlace, placeOf, touchPlace } from './places.js';
export { precompile } from './precompile.js';
export { type Db, ERASED_ID, type Schema } from './schema.js';
export { onShards, shardKeyOf } from './shards.js';

export interface Database extends Pick<Connection, 'db' | 'readOne' | 'write' | 'transact' | 'flush'> {
  /** Rejects while the database is down. */
  ping(): Promise<void>;
  close(): Promise<void>;
}

/** Connects, and brings the tables up to date. */
export async function openDatabase(location: DatabaseLocation): Promise<Database> {
  const connection = await connect(location, migrate);
  const { db } = connection;
  return {
    ...connection,
    ping: async () => {
      await db.selectFrom('schema_version').select('version').execute();
    },
    close: () => connection.flush().finally(() => db.destroy()),
  };
}
