import { CompiledQuery, Kysely, PostgresDialect, type PostgresPoolClient, type QueryResult, sql } from 'kysely';
import type pg from 'pg';
import type { Connection, TwoSteps } from './connection.js';
import { gather } from './gather.js';
import { sendBatch } from './postgres-batch.js';
import { borrow, isRejection, openPool } from './postgres-pool.js';
import type { Schema } from './schema.js';

const SCHEMA_LOCK = 0x1a2017;
/** The longest that a statement waits for those that went before it. */
const PATIENCE_MS = 10;
const BEGIN = CompiledQuery.raw('begin');
const COMMIT = CompiledQuery.raw('commit');
const ROLLBACK = CompiledQuery.raw('rollback');
/** One game's locked row must not hold up the others that share its trip. */
const SOON_GIVE_UP_ON_LOCKS = CompiledQuery.raw("select set_config('lock_timeout', '100ms', true)");

async function lendToKysely(pool: pg.Pool): Promise<PostgresPoolClient> {
  const { use, release } = await borrow(pool);
  const query = (text: string, parameters: unknown[]): Promise<pg.QueryResult> =>
    use((client) => client.query(text, parameters));
  return { query: query as unknown as PostgresPoolClient['query'], release };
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

async function sendAtomically(pool: pg.Pool, queries: readonly CompiledQuery[]): Promise<QueryResult<unknown>[]> {
  const { use, release } = await borrow(pool);
  return use((client) => sendBatch(client, queries)).finally(release);
}

async function transact(pool: pg.Pool, { first, second }: TwoSteps): Promise<boolean> {
  const { use, release } = await borrow(pool);
  const send = (queries: CompiledQuery[]): Promise<QueryResult<unknown>[]> =>
    use((client) => sendBatch(client, queries));
  try {
    const [, ...results] = await send([BEGIN, ...first]);
    const rest = second(results);
    await send(rest ? [...rest, COMMIT] : [ROLLBACK]);
    return rest !== null;
  } catch (error) {
    await send([ROLLBACK]);
    throw error;
  } finally {
    release();
  }
}

export async function connectPostgres(address: string): Promise<Connection> {
  const pool = await openPool(address);
  const dialect = new PostgresDialect({ pool: { connect: () => lendToKysely(pool), end: () => pool.end() } });
  const db = new Kysely<Schema>({ dialect });
  // Statements that arrive while others are at the database go there together: a round trip costs more CPU than they do.
  const share = gather(afterOrDespite, async (queries) => {
    if (queries.length === 1) return sendAtomically(pool, queries);
    try {
      return (await sendAtomically(pool, [SOON_GIVE_UP_ON_LOCKS, ...queries])).slice(1);
    } catch (error) {
      // After a lost connection nobody knows whether they were committed, so only a rejected batch is sent again.
      if (!isRejection(error)) throw error;
      return queries.map((query) => db.executeQuery(query));
    }
  });
  return {
    db,
    read: share,
    write: share,
    transact: (steps) => transact(pool, steps),
    lockSchema: async (transaction) => {
      await sql`select pg_advisory_xact_lock(${SCHEMA_LOCK})`.execute(transaction);
    },
    prepareForUse: () => Promise.resolve(),
    flush: () => Promise.resolve(),
    hasTable: async (reader, name) => {
      const query = sql`select 1 from pg_tables where schemaname = current_schema() and tablename = ${name}`;
      return (await query.execute(reader)).rows.length > 0;
    },
  };
}
