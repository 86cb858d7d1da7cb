// The connection that writes. Changes that arrive together share one transaction, and so one sync of the disk.
// The commit runs on a thread of libsql's, so the event loop goes on while the disk is busy.
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { CompiledQuery, InsertQueryNode, type QueryResult, ValuesNode } from 'kysely';
import Database from 'libsql/promise';
import { whenUnlocked } from './locks.js';

/** After a shared commit the next one waits this long, so that more changes share it and other processes get the lock. */
const GATHERING_MS = 2;
const MOST_CACHED_STATEMENTS = 200;
// A transaction that reads first and asks for the write lock later fails if another process wrote in between.
const BEGIN = CompiledQuery.raw('begin immediate');
const SAVEPOINT = CompiledQuery.raw('savepoint change');
const RELEASE = CompiledQuery.raw('release change');
const UNDO = CompiledQuery.raw('rollback to change');

interface Prepared {
  readonly statement: {
    all(parameters: readonly unknown[]): Promise<unknown[]>;
    get(parameters: readonly unknown[]): Record<string, unknown> | undefined;
    run(parameters: readonly unknown[]): { changes: number };
  };
  readonly returnsRows: boolean;
}

interface Change {
  work(): Promise<unknown>;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

export class Writer {
  private readonly database: Database & { readonly inTransaction?: boolean };
  /** libsql frees a statement only when it is garbage collected, so preparing one per query swells the process. */
  private readonly statements = new Map<string, Prepared>();
  private waiting: Change[] = [];
  /** Settles when everything that has been asked of the connection so far is done. */
  private idle: Promise<unknown> = Promise.resolve();
  private gatherUntil = 0;
  private isClosed = false;

  constructor(path: string) {
    this.database = new Database(path, {});
  }

  /** Resolves once the statement's change is on the disk. */
  write<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    return this.share(() => this.execute<Row>(query));
  }

  /** It needs no savepoint, since `second` runs only if there is nothing to take back. */
  updateBoth(first: CompiledQuery, second: CompiledQuery): Promise<boolean> {
    return this.share(async () => {
      const isChanged = Boolean((await this.execute(first)).numAffectedRows);
      if (isChanged) await this.execute(second);
      return isChanged;
    });
  }

  /** Resolves once all that `work` gives to `execute` is on the disk. If `work` rejects, its own statements alone are taken back. */
  transact<T>(work: () => Promise<T>): Promise<T> {
    return this.share(async () => {
      await this.execute(SAVEPOINT);
      try {
        return await work();
      } catch (error) {
        if (this.database.inTransaction) await this.execute(UNDO);
        throw error;
      } finally {
        if (this.database.inTransaction) await this.execute(RELEASE);
      }
    });
  }

  /** Only for the `work` of `transact`. */
  async execute<Row>({ sql, parameters, query }: CompiledQuery): Promise<QueryResult<Row>> {
    const { statement, returnsRows } = this.statements.get(sql) ?? (await this.prepare(sql));
    if (!returnsRows) return { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
    if (!insertsOneRow(query)) return { rows: (await statement.all(parameters)) as Row[] };
    // `get` runs at once, where `all` goes to libsql's thread and back. Ending a game makes two such inserts.
    try {
      const found = statement.get(parameters);
      const { _metadata, ...row } = found ?? {};
      return { rows: found ? [row as Row] : [] };
    } catch (error) {
      // libsql does not reset a statement that has failed, so its next run would repeat this one's parameters.
      this.statements.delete(sql);
      throw error;
    }
  }

  /** For statements that no transaction may hold. */
  exec(sql: string): Promise<void> {
    return this.inTurn(() => whenUnlocked(() => this.database.exec(sql)));
  }

  /** Finishes what was asked before. */
  async close(): Promise<void> {
    const closing = this.inTurn(async () => this.database.close());
    this.isClosed = true;
    await closing;
  }

  private inTurn<T>(use: () => Promise<T>): Promise<T> {
    // Given a closed database, libsql aborts the whole process.
    if (this.isClosed) return Promise.reject(new Error('The database is closed'));
    const used = this.idle.then(use, use);
    this.idle = used;
    return used;
  }

  private share<T>(work: () => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const changes = this.waiting;
      if (changes.push({ work, resolve, reject }) > 1) return;
      this.inTurn(() => this.commit(changes)).catch((error: unknown) => {
        if (this.waiting === changes) this.waiting = [];
        for (const change of changes) change.reject(error);
      });
    });
  }

  /** New changes are added to `changes` until the write lock has been taken. */
  private async commit(changes: Change[]): Promise<void> {
    const early = this.gatherUntil - performance.now();
    await (early > 0 ? sleep(early) : nextTurn());
    await whenUnlocked(() => this.execute(BEGIN));
    this.waiting = [];
    try {
      const answers: (() => void)[] = [];
      for (const change of changes) answers.push(await this.attempt(change));
      await whenUnlocked(() => this.database.exec('commit'));
      for (const answer of answers) answer();
    } finally {
      if (this.database.inTransaction) await this.database.exec('rollback');
      this.gatherUntil = changes.length > 1 ? performance.now() + GATHERING_MS : 0;
    }
  }

  /**
   * A change that fails is rejected alone, unless SQLite has taken back the whole transaction, as on a full disk.
   * The rejection waits for the commit too, so that the caller can then read the change that conflicted with its own.
   */
  private async attempt({ work, resolve, reject }: Change): Promise<() => void> {
    try {
      const result = await work();
      return () => resolve(result);
    } catch (error) {
      if (!this.database.inTransaction) throw error;
      return () => reject(error);
    }
  }

  private async prepare(sql: string): Promise<Prepared> {
    if (this.statements.size >= MOST_CACHED_STATEMENTS) this.statements.clear();
    const statement = await this.database.prepare(sql);
    const prepared = { statement, returnsRows: statement.reader };
    this.statements.set(sql, prepared);
    return prepared;
  }
}

function insertsOneRow(query: CompiledQuery['query']): boolean {
  return InsertQueryNode.is(query) && !!query.values && ValuesNode.is(query.values) && query.values.values.length === 1;
}
