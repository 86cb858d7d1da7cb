import { existsSync } from 'node:fs';
import { messageOf, SetupError } from '../setup-error.js';
import { adviceFor } from './advice.js';
import type { Connection, DatabaseLocation } from './connection.js';

/** Safe to print: a PostgreSQL address loses its user and password. */
export function describeLocation(location: DatabaseLocation): string {
  if (location.engine === 'sqlite') return `the SQLite file ${location.path}`;
  const { host, pathname } = new URL(location.url);
  return `PostgreSQL at ${host}${pathname}`;
}

/** For commands that work on a bot's data, and must not make an empty database by mistake. */
export function requireExisting(location: DatabaseLocation): void {
  if (location.engine === 'sqlite' && !existsSync(location.path)) {
    throw new SetupError(
      `There is no database at ${location.path}: run this in the bot's folder, or set DATABASE_URL.`,
    );
  }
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
        ? (await import('./sqlite/index.js')).connectSqlite(location.path)
        : (await import('./postgres.js')).connectPostgres(location.url);
    await check(connection);
    return connection;
  } catch (error) {
    await connection?.db.destroy();
    if (error instanceof SetupError) throw error;
    const fix = adviceFor(location.engine, error);
    throw new SetupError(`Cannot use ${describeLocation(location)} (${messageOf(error).trim()}): ${fix}.`);
  }
}

/** Does some work on a database that is being opened, and then closes it. */
export async function using<T>(opening: Promise<Connection>, work: (connection: Connection) => Promise<T>): Promise<T> {
  const connection = await opening;
  return work(connection).finally(() => connection.db.destroy());
}
