import pg from 'pg';
import { type Result, type Statement, sendBatch } from './postgres-batch.js';

/** Heroku's smallest plan allows 20 connections, and a deploy briefly runs two processes. */
const POOL_SIZE = 8;
const CONNECT_TIMEOUT_MS = 4000;
const QUERY_TIMEOUT_MS = 10_000;

const ON_THIS_MACHINE = /^(localhost|127(\.\d+){3}|::1|\/.*)$/i;

/** Left to itself, pg would send the password and every row over the network in plain text. */
function needsTls(address: string): boolean {
  return !process.env.PGSSLMODE && !ON_THIS_MACHINE.test(new pg.Client(address).host);
}

export function createPool(address: string): pg.Pool {
  const types = new pg.TypeOverrides();
  // Times and counts are far below 2^53.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString: address,
    // This verifies the certificate. An `sslmode` in the address overrides it.
    ssl: needsTls(address) || undefined,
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
