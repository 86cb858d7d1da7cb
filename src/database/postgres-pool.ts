import pg from 'pg';
import { messageOf } from '../setup-error.js';

/** Heroku's smallest plan allows 20 connections, and a deploy briefly runs two processes. */
const POOL_SIZE = 8;
const CONNECT_TIMEOUT_MS = 4000;
const QUERY_TIMEOUT_MS = 10_000;
/** A process that vanishes inside a transaction would otherwise hold its locks for hours, with others piling up behind. */
const SERVER_TIMEOUTS = "set statement_timeout = '8s'; set idle_in_transaction_session_timeout = '15s'";

function createPool(url: URL): pg.Pool {
  const types = new pg.TypeOverrides();
  // Times and counts are far below 2^53.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString: url.href,
    types,
    max: POOL_SIZE,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    query_timeout: QUERY_TIMEOUT_MS,
    keepAlive: true,
    // Set after connecting, since poolers such as PgBouncer refuse them as connection parameters.
    onConnect: (client) => client.query(SERVER_TIMEOUTS),
  });
  // Unheard, a dropped connection ends the process. The query that meets it reports it, and the pool reconnects.
  const ignore = (): void => {};
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  return pool;
}

/** Reads `sslmode` as psql does. The default, `prefer`, suits Heroku, which requires TLS and names no mode. */
export async function openPool(address: string): Promise<pg.Pool> {
  const withMode = (mode: string): URL => {
    const url = new URL(address);
    url.searchParams.set('sslmode', mode);
    url.searchParams.set('uselibpqcompat', 'true');
    return url;
  };
  const query = new URL(address).searchParams;
  const mode = query.get('sslmode') ?? (process.env.PGSSLMODE || (query.has('ssl') ? null : 'prefer'));
  if (mode === null) return createPool(new URL(address));
  const pool = createPool(withMode(mode === 'no-verify' ? 'require' : mode));
  try {
    (await pool.connect()).release();
    return pool;
  } catch (error) {
    await pool.end();
    const refusesTls = /does not support SSL|pg_hba\.conf.*SSL (encryption|on)/.test(messageOf(error));
    if (mode === 'prefer' && refusesTls) return createPool(withMode('disable'));
    throw error;
  }
}

export interface Loan {
  use<T>(ask: (client: pg.ClientBase) => Promise<T>): Promise<T>;
  release(): void;
}

/** The server refused a statement, so its transaction is void, and the connection is still sound. */
export function isRejection(error: unknown): boolean {
  return error instanceof pg.DatabaseError && error.severity === 'ERROR';
}

/** A connection whose query timed out may still be inside a transaction, so it must not go back to the pool. */
export async function borrow(pool: pg.Pool): Promise<Loan> {
  const client = await pool.connect();
  let failure: unknown;
  return {
    async use(ask) {
      if (failure) throw failure;
      try {
        return await ask(client);
      } catch (error) {
        if (!isRejection(error)) failure = error;
        throw error;
      }
    },
    release: () => client.release(Boolean(failure)),
  };
}
