import { setTimeout as sleep } from 'node:timers/promises';
import { Kysely, PostgresDialect, type PostgresPoolClient, sql } from 'kysely';
import pg from 'pg';
import { type Connection, runSteps } from './connection.js';
import type { Schema } from './schema.js';

/** Heroku's smallest plan allows 20 connections, and a deploy briefly runs two processes. */
const POOL_SIZE = 8;
const CONNECT_TIMEOUT_MS = 4000;
const QUERY_TIMEOUT_MS = 10_000;
const LOCK_POLL_MS = 100;
const SCHEMA_LOCK = 0x1a2017;
const ON_THIS_MACHINE = /^(localhost|127(\.\d+){3}|::1|\/.*)$/i;

/**
 * Without these, a process that vanished inside a transaction would hold its locks for hours. They are set for each
 * transaction, because a pooler such as PgBouncer would pass a connection's settings on to other clients.
 */
const SET_TIMEOUTS = "set local statement_timeout = '8s'; set local idle_in_transaction_session_timeout = '15s'";

/**
 * Ends a lone write. Its condition is worked out before any row is changed, so the server gives up on a locked row before
 * the pool gives up on the server. Otherwise a write that was reported as failed could still happen later.
 * The limit can apply twice: once behind other writes that wait for the row, and once for its holder.
 */
const SELECT_CHANGED = "select from changed where (select set_config('lock_timeout', '4s', true)) is not null";

/** Left to itself, pg would send the password and every row over the network in plain text. */
function needsTls(address: string): boolean {
  return !process.env.PGSSLMODE && !ON_THIS_MACHINE.test(new pg.Client(address).host);
}

function createPool(address: string): pg.Pool {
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
    // A query is sent without waiting for the answer to the one before it.
    pipeline: true,
  });
  // With no listener, a dropped connection ends the process. The query that meets it reports it, and the pool reconnects.
  const ignore = (): void => {};
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  return pool;
}

/** Kysely borrows a connection for one transaction, or for one statement, which gets a transaction of its own here. */
async function borrow(pool: pg.Pool): Promise<PostgresPoolClient> {
  const client = await pool.connect();
  let inTransaction = false;
  /** Set after any failure but a refused statement. The connection may then still be in a transaction, so it is closed. */
  let fault: unknown;

  async function send(text: string, parameters: unknown[]): Promise<pg.QueryResult> {
    if (inTransaction) return client.query(text, parameters);
    inTransaction = /^(begin|start transaction)/.test(text);
    if (inTransaction) return client.query(`${text}; ${SET_TIMEOUTS}`);
    const [, result] = await Promise.all([
      client.query(`begin; ${SET_TIMEOUTS}`),
      client.query(text, parameters),
      client.query('commit'),
    ]);
    return result;
  }

  async function query(text: string, parameters: unknown[]): Promise<pg.QueryResult> {
    if (fault) throw fault;
    return send(text, parameters).catch((error: unknown) => {
      if (!(error instanceof pg.DatabaseError && error.severity === 'ERROR')) fault = error;
      throw error;
    });
  }

  // Kysely's type also has a form for cursors, which nothing here uses.
  return { query: query as unknown as PostgresPoolClient['query'], release: () => client.release(Boolean(fault)) };
}

export function connectPostgres(address: string): Connection {
  const pool = createPool(address);
  const dialect = new PostgresDialect({ pool: { connect: () => borrow(pool), end: () => pool.end() } });
  const db = new Kysely<Schema>({ dialect });
  return {
    db,
    // These three are one statement each, which leaves no lock behind, so they need no transaction around them.
    readOne: async (query) => (await pool.query(query.sql, [...query.parameters])).rows[0],
    async write(query) {
      const changing = `with changed as (${query.sql} returning 1) ${SELECT_CHANGED}`;
      return { rows: [], numAffectedRows: BigInt((await pool.query(changing, [...query.parameters])).rowCount ?? 0) };
    },
    async updateBoth(first, second) {
      const renumbered = second.sql.replace(/\$(\d+)/g, (_, number) => `$${Number(number) + first.parameters.length}`);
      const both = `with changed as (${first.sql} returning 1), followed as (${renumbered} and exists (select from changed)) ${SELECT_CHANGED}`;
      return Boolean((await pool.query(both, [...first.parameters, ...second.parameters])).rowCount);
    },
    transact: (steps) =>
      runSteps(steps, (work) => db.transaction().execute((inside) => work((query) => inside.executeQuery(query)))),
    lockSchema: async (transaction) => {
      // Another process's migration may take longer than one statement is allowed to wait.
      const tryLock = sql<{ taken: boolean }>`select pg_try_advisory_xact_lock(${SCHEMA_LOCK}) as taken`;
      while (!(await tryLock.execute(transaction)).rows[0].taken) await sleep(LOCK_POLL_MS);
    },
    lockTables: async (transaction, tables) => {
      await sql`lock table ${sql.join(tables.map((table) => sql.table(table)))}`.execute(transaction);
    },
    prepareForUse: () => Promise.resolve(),
    flush: () => Promise.resolve(),
    columnsOf: async (on, table) => {
      const query = sql<{ name: string }>`select column_name as name from information_schema.columns
        where table_schema = current_schema() and table_name = ${table}`;
      return (await query.execute(on)).rows.map(({ name }) => name);
    },
  };
}
