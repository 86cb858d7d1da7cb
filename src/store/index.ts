import { connect } from './connect.js';
import { Erasure } from './erasure.js';
import { Games } from './games.js';
import { migrate } from './migrations.js';
import { Schedule } from './schedule.js';
import type { DatabaseLocation } from './schema.js';
import { Servers } from './servers.js';
import { Standings } from './standings.js';

export interface Store {
  readonly games: Games;
  readonly schedule: Schedule;
  readonly standings: Standings;
  readonly servers: Servers;
  readonly erasure: Erasure;
  /** Rejects while the database is down. */
  ping(): Promise<void>;
  close(): Promise<void>;
}

export async function openStore(location: DatabaseLocation): Promise<Store> {
  const connection = await connect(location, migrate);
  const { db } = connection;
  return {
    games: new Games(connection),
    schedule: new Schedule(db),
    standings: new Standings(db),
    servers: new Servers(db),
    erasure: new Erasure(connection),
    ping: async () => {
      await db.selectFrom('schema_version').select('version').execute();
    },
    close: () => connection.flush().finally(() => db.destroy()),
  };
}
