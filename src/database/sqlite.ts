import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import {
  type CompiledQuery,
  type DatabaseConnection,
  type Driver,
  Kysely,
  type QueryResult,
  SqliteDialect,
  SqliteDriver,
  sql,
  type TransactionSettings,
} from 'kysely';
import Database from 'libsql';
import type { Connection } from './connection.js';
import { gather } from './gather.js';
import type { Schema } from './schema.js';

const LOCK_PATIENCE_MS = 2000;
const LOCK_POLL_MS = 5;
const MAX_CACHED_STATEMENTS = 200;

/** SQLite's own busy timeout would block the event loop, and with it every other click. */
async function whenUnlocked<T>(attempt: () => T | Promise<T>): Promise<T> {
  for (let waited = 0; ; waited += LOCK_POLL_MS) {
    try {
      return attempt();
    } catch (error) {
      const isBusy = error instanceof Error && 'code' in error && String(error.code).startsWith('SQLITE_BUSY');
      if (!isBusy || waited >= LOCK_PATIENCE_MS) throw error;
      await sleep(LOCK_POLL_MS);
    }
  }
}

interface Prepared {
  readonly statement: Database.Statement;
  readonly returnsRows: boolean;
}

class LibsqlConnection implements DatabaseConnection {
  /** libsql frees a statement only when it is garbage collected, so preparing one per query swells the process. */
  private readonly statements = new Map<string, Prepared>();
  private readonly firstRowStatements = new Map<string, { statement: Database.Statement; columns: string[] }>();

  constructor(readonly database: Database.Database) {}

  get inTransaction(): boolean {
    // Asked this of a closed database, libsql aborts the whole process.
    if (!this.database.open) throw new Error('The database is closed');
    return this.database.inTransaction;
  }

  executeQuery<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    const isLoneWrite = /^(Insert|Update|Delete)/.test(query.query.kind) && !this.inTransaction;
    return whenUnlocked(() => (isLoneWrite ? this.inOneGo(() => this.run<Row>(query)) : this.run<Row>(query)));
  }

  streamQuery(): never {
    throw new Error('Streaming is not supported');
  }

  rollBack(): void {
    // A full disk rolls the transaction back by itself.
    if (this.inTransaction) this.database.exec('rollback');
  }

  /**
   * A whole transaction at once, which is taken back if `work` returns null. The lock comes first, because libsql leaves
   * a prepared write that meets one half run, and that blocks later commits.
   */
  inOneGo<T>(work: () => T): T {
    this.database.exec('begin immediate');
    try {
      const result = work();
      if (result !== null) this.database.exec('commit');
      return result;
    } finally {
      this.rollBack();
    }
  }

  /** Cheaper than `all`, for which libsql builds an iterator and names every column anew. */
  first<Row>({ sql: text, parameters }: CompiledQuery<Row>): Row | undefined {
    const known = this.firstRowStatements.get(text) ?? this.prepareForFirstRow(text);
    let values: unknown[] | undefined;
    try {
      values = known.statement.get(parameters) as unknown[] | undefined;
    } catch (error) {
      // libsql does not reset a statement that has failed, so its next run would repeat this one's parameters.
      this.firstRowStatements.delete(text);
      throw error;
    }
    if (!values) return undefined;
    const row: Record<string, unknown> = {};
    for (const [index, name] of known.columns.entries()) row[name] = values[index];
    return row as Row;
  }

  private prepareForFirstRow(text: string): { statement: Database.Statement; columns: string[] } {
    const statement = this.database.prepare(text).raw(true);
    const prepared = { statement, columns: statement.columns().map(({ name }) => name) };
    this.firstRowStatements.set(text, prepared);
    return prepared;
  }

  run<Row>({ sql: text, parameters }: CompiledQuery): QueryResult<Row> {
    const { statement, returnsRows } = this.statements.get(text) ?? this.prepare(text);
    if (returnsRows) return { rows: statement.all(parameters) as Row[] };
    return { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
  }

  private prepare(text: string): Prepared {
    if (this.statements.size >= MAX_CACHED_STATEMENTS) this.statements.clear();
    const statement = this.database.prepare(text);
    const prepared = { statement, returnsRows: statement.reader };
    this.statements.set(text, prepared);
    return prepared;
  }
}

/** Kysely's driver, for its one-at-a-time use of the connection, with transactions that suit several processes. */
class LibsqlDriver extends SqliteDriver {
  constructor(private readonly connection: LibsqlConnection) {
    super({ database: connection.database });
  }

  override async acquireConnection(): Promise<DatabaseConnection> {
    await super.acquireConnection();
    return this.connection;
  }

  override async beginTransaction(_: DatabaseConnection, settings?: TransactionSettings): Promise<void> {
    // A transaction that reads first and asks for the write lock later fails if another process wrote in between.
    const begin = settings?.accessMode === 'read only' ? 'begin' : 'begin immediate';
    await whenUnlocked(() => this.connection.database.exec(begin));
  }

  override async commitTransaction(): Promise<void> {
    await whenUnlocked(() => this.connection.database.exec('commit'));
  }

  override async rollbackTransaction(): Promise<void> {
    this.connection.rollBack();
  }
}

export function connectSqlite(path: string): Connection {
  if (path !== ':memory:') mkdirSync(dirname(path), { recursive: true });
  const database = new Database(path);
  const connection = new LibsqlConnection(database);
  const dialect = new (class extends SqliteDialect {
    override createDriver(): Driver {
      return new LibsqlDriver(connection);
    }
  })({ database });
  const db = new Kysely<Schema>({ dialect });
  // These skip Kysely's steps for each statement, and wait for it only while one of its transactions is open.
  const directly = <T>(work: () => T): Promise<T> =>
    whenUnlocked(() => (connection.inTransaction ? db.connection().execute(() => whenUnlocked(work)) : work()));
  const runAll = (queries: readonly CompiledQuery[]): QueryResult<unknown>[] =>
    queries.map((query) => connection.run(query));
  return {
    db,
    readOne: (query) => directly(() => connection.first(query)),
    // Writes that arrive in one turn of the event loop share a commit, which costs SQLite more than the writes do.
    write: gather(
      () => nextTurn(),
      (queries) => directly(() => connection.inOneGo(() => runAll(queries))),
    ),
    async transact({ first, second }) {
      const bothSteps = (): QueryResult<unknown>[] | null => {
        const rest = second(runAll(first));
        return rest && runAll(rest);
      };
      return (await directly(() => connection.inOneGo(bothSteps))) !== null;
    },
    // Every writing transaction already holds the file's one write lock.
    lockSchema: () => Promise.resolve(),
    // A commit survives the process's death at once, and a power cut once the system has flushed the log.
    prepareForUse: () =>
      whenUnlocked(() => {
        database.exec('pragma journal_mode = wal; pragma synchronous = normal; pragma secure_delete = on');
      }),
    flush: () =>
      db.connection().execute(async () => {
        // A reader elsewhere makes this stop short rather than fail; the next checkpoint finishes the job.
        await whenUnlocked(() => database.exec('pragma wal_checkpoint(truncate)'));
      }),
    hasTable: async (reader, name) =>
      (await sql`select 1 from sqlite_master where name = ${name}`.execute(reader)).rows.length > 0,
  };
}
