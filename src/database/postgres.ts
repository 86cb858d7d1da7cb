import { CompiledQuery, Kysely, PostgresDialect, type PostgresPoolClient, type QueryResult, sql } from 'kysely';
import type pg from 'pg';
import type { Connection, TwoSteps } from './connection.js';
import { type Gathering, gather } from './gather.js';
import type { Result, Statement } from './postgres-batch.js';
import { borrow, createPool, isRejection } from './postgres-pool.js';
import type { Db, Schema } from './schema.js';

const SCHEMA_LOCK = 0x1a2017;
/** The longest that a statement waits for those that went before it. */
const PATIENCE_MS = 10;
const BEGIN = CompiledQuery.raw('begin');
const COMMIT = CompiledQuery.raw('commit');
const ROLLBACK = CompiledQuery.raw('rollback');
/** With a slow server, statements wait for one of this many shared trips instead of each for a connection. */
const MOST_SHARED_TRIPS = 4;

/**
 * Limits for one transaction. Set on a connection, they would pass through a pooler such as PgBouncer to other clients.
 * A process that vanishes inside a transaction would otherwise hold its locks for hours, with others piling up behind.
 */
function limits(settings: Record<string, string>): Statement {
  const calls = Object.entries(settings).map(([name, value]) => `set_config('${name}', '${value}', true)`);
  // It gives no row, which is the least for the client to read.
  return { sql: `select where ${calls.join(' || ')} is null`, parameters: [] };
}
const OWN_TRIP = limits({ statement_timeout: '8s', idle_in_transaction_session_timeout: '15s' });
/** One game's locked row must not hold up the others that share its trip. */
const SHARED_TRIP = limits({ statement_timeout: '8s', lock_timeout: '100ms' });

async function lendToKysely(pool: pg.Pool): Promise<PostgresPoolClient> {
  const { send, release } = await borrow(pool);
  let inTransaction = false;
  async function query(text: string, parameters: unknown[]): Promise<Result> {
    const statement = { sql: text, parameters };
    if (inTransaction) return (await send([statement]))[0];
    // Kysely borrows a connection for one transaction, or for one statement.
    inTransaction = /^(begin|start transaction)/.test(text);
    return inTransaction ? (await send([statement, OWN_TRIP]))[0] : (await send([OWN_TRIP, statement]))[1];
  }
  return { query: query as unknown as PostgresPoolClient['query'], release };
}

function toResult({ rows, rowCount }: Result): QueryResult<unknown> {
  return { rows, numAffectedRows: BigInt(rowCount ?? 0) };
}

function afterOrDespite(previous: Promise<unknown>): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, PATIENCE_MS);
    const goNext = (): void => {
      clearTimeout(timer);
      // Those who were just answered get a turn to add their next statement.
      setImmediate(resolve);
    };
    previous.then(goNext, goNext);
  });
}

async function sendShared(pool: pg.Pool, queries: readonly CompiledQuery[]): Promise<QueryResult<unknown>[]> {
  // They are of different clicks, so any order will do, and like ones are cheaper side by side.
  const grouped = queries.toSorted((a, b) => a.sql.length - b.sql.length);
  const { send, release } = await borrow(pool);
  const [, ...results] = await send([SHARED_TRIP, ...grouped]).finally(release);
  return queries.map((query) => toResult(results[grouped.indexOf(query)]));
}

/** Statements that arrive while others are at the database go there together: a round trip costs more CPU than they do. */
function shareTrips(pool: pg.Pool, db: Db): Gathering {
  const underWay = new Set<Promise<unknown>>();
  const ready = async (previous: Promise<unknown>): Promise<void> => {
    await afterOrDespite(previous);
    while (underWay.size >= MOST_SHARED_TRIPS) await Promise.race(underWay).catch(() => null);
  };
  return gather(ready, async (queries) => {
    const trip = sendShared(pool, queries);
    underWay.add(trip);
    try {
      return await trip;
    } catch (error) {
      // After a lost connection nobody knows whether they were committed, so only a rejected batch is sent again.
      if (!isRejection(error)) throw error;
      return queries.map((query) => db.executeQuery(query));
    } finally {
      underWay.delete(trip);
    }
  });
}

async function transact(pool: pg.Pool, { first, second }: TwoSteps): Promise<boolean> {
  const { send, release } = await borrow(pool);
  try {
    const [, , ...results] = await send([BEGIN, OWN_TRIP, ...first]);
    const rest = second(results.map(toResult));
    await send(rest ? [...rest, COMMIT] : [ROLLBACK]);
    return rest !== null;
  } catch (error) {
    await send([ROLLBACK]);
    throw error;
  } finally {
    release();
  }
}

export function connectPostgres(address: string): Connection {
  const pool = createPool(address);
  const dialect = new PostgresDialect({ pool: { connect: () => lendToKysely(pool), end: () => pool.end() } });
  const db = new Kysely<Schema>({ dialect });
  const share = shareTrips(pool, db);
  return {
    db,
    readOne: async (query) => (await share(query)).rows[0],
    write: share,
    transact: (steps) => transact(pool, steps),
    lockSchema: async (transaction) => {
      await sql`select pg_advisory_xact_lock(${SCHEMA_LOCK})`.execute(transaction);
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
