import pg from 'pg';
import { messageOf } from '../setup-error.js';
import { type Result, type Statement, sendBatch } from './postgres-batch.js';
import { tlsAttempts } from './postgres-tls.js';

/** Heroku's smallest plan allows 20 connections, and a deploy briefly runs two processes. */
const POOL_SIZE = 8;
const CONNECT_TIMEOUT_MS = 4000;
const QUERY_TIMEOUT_MS = 10_000;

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
  });
  // Unheard, a dropped connection ends the process. The query that meets it reports it, and the pool reconnects.
  const ignore = (): void => {};
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  return pool;
}

export async function openPool(address: string): Promise<pg.Pool> {
  const [first, second] = tlsAttempts(address);
  const pool = createPool(first);
  try {
    (await pool.connect()).release();
    return pool;
  } catch (error) {
    await pool.end();
    const wantsTheOther = /does not support SSL|pg_hba\.conf.*(encryption|SSL o)|SSL.* required|insecure/;
    if (second && wantsTheOther.test(messageOf(error))) return createPool(second);
    throw error;
  }
}

export interface Loan {
  send(statements: readonly Statement[]): Promise<Result[]>;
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
    async send(statements) {
      if (failure) throw failure;
      try {
        return await sendBatch(client, statements);
      } catch (error) {
        if (!isRejection(error)) failure = error;
        throw error;
      }
    },
    release: () => client.release(Boolean(failure)),
  };
}
