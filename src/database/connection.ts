import type { CompiledQuery, QueryResult } from 'kysely';
import type { Db } from './schema.js';

export type DatabaseLocation =
  { readonly engine: 'sqlite'; readonly path: string } | { readonly engine: 'postgres'; readonly url: string };

/** As a SQLite path, this keeps the database in memory. */
export const IN_MEMORY = ':memory:';

/** A transaction whose later statements depend on the results of its first ones. */
export interface TwoSteps {
  readonly first: readonly CompiledQuery[];
  /** The statements that complete it, or null to roll it back. */
  second(results: QueryResult<unknown>[]): readonly CompiledQuery[] | null;
}

/** An open database, with the little that differs between the two engines. */
export interface Connection {
  readonly db: Db;
  /** The first row, for the query that every click makes. */
  readOne<Row>(query: CompiledQuery<Row>): Promise<Row | undefined>;
  /** Runs one update or delete that returns no rows, outside any transaction, and resolves once it is on the disk. */
  write(query: CompiledQuery): Promise<QueryResult<unknown>>;
  /** Resolves to whether it was committed. */
  transact(steps: TwoSteps): Promise<boolean>;
  /**
   * Two updates as one change, for the save that every move makes: `second` runs only if `first` changes a row, and must
   * end in its `where`. Resolves to whether they ran.
   */
  updateBoth(first: CompiledQuery, second: CompiledQuery): Promise<boolean>;
  /** Holds other processes' migrations off until this transaction ends. */
  lockSchema(transaction: Db): Promise<void>;
  /** Keeps a process of the last release from changing these tables until this transaction ends. SQLite needs none. */
  lockTables?(transaction: Db, tables: readonly string[]): Promise<void>;
  /** Lets a transaction that rewrites whole tables keep its journal on the disk, and not in memory. SQLite alone has this. */
  spillToDisk?(): Promise<void>;
  /** Applies settings that change the file, so it runs only after the database's format has been accepted. */
  prepareForUse(): Promise<void>;
  /** Best effort: moves SQLite's log into its file, so that the file alone is whole and no erased id lingers. */
  flush(): Promise<void>;
  /** Saves a snapshot to a file that only its owner can read. SQLite alone has this. */
  copyTo?(file: string): Promise<void>;
  /** Empty if there is no such table. */
  columnsOf(db: Db, table: string): Promise<string[]>;
}

type Execute = (query: CompiledQuery) => Promise<QueryResult<unknown>>;

const ROLLED_BACK = Symbol('rolled back');

/** `Connection.transact` for either engine. `inTransaction` commits what `work` executes, unless `work` rejects. */
export async function runSteps(
  { first, second }: TwoSteps,
  inTransaction: (work: (execute: Execute) => Promise<void>) => Promise<void>,
): Promise<boolean> {
  try {
    await inTransaction(async (execute) => {
      const results: QueryResult<unknown>[] = [];
      for (const query of first) results.push(await execute(query));
      const rest = second(results);
      if (!rest) throw ROLLED_BACK;
      for (const query of rest) await execute(query);
    });
    return true;
  } catch (error) {
    if (error === ROLLED_BACK) return false;
    throw error;
  }
}
