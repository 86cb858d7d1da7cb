import { messageOf, SetupError } from '../setup-error.js';
import type { Connection, DatabaseLocation } from './connection.js';

/** Safe to print: a PostgreSQL address loses its user and password. */
export function describeLocation(location: DatabaseLocation): string {
  if (location.engine === 'sqlite') return `the SQLite file ${location.path}`;
  const { host, pathname } = new URL(location.url);
  return `PostgreSQL at ${host}${pathname}`;
}

/** Opens a database and runs a first check on it. Only the driver in use is loaded. */
export async function connect(
  location: DatabaseLocation,
  check: (connection: Connection) => Promise<unknown>,
): Promise<Connection> {
  let connection: Connection | undefined;
  try {
    connection =
      location.engine === 'sqlite'
        ? (await import('./sqlite.js')).connectSqlite(location.path)
        : await (await import('./postgres.js')).connectPostgres(location.url);
    await check(connection);
    return connection;
  } catch (error) {
    await connection?.db.destroy();
    if (error instanceof SetupError) throw error;
    const fix =
      location.engine === 'sqlite'
        ? 'point DATABASE_URL at a new file or one of this bot, in a folder that it may write to'
        : 'check that the server is running, and the user, password and database name in its URL';
    throw new SetupError(`Cannot use ${describeLocation(location)} (${messageOf(error)}): ${fix}.`);
  }
}
