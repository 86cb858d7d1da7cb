import type { CompiledQuery, QueryResult } from 'kysely';
import type { Db } from './schema.js';

export type DatabaseLocation =
  { readonly engine: 'sqlite'; readonly path: string } | { readonly engine: 'postgres'; readonly url: string };

/** As a SQLite path, this keeps the database in memory. */
export const IN_MEMORY = ':memory:';

/** A transaction in two steps, each of which is one round trip. */
export interface TwoSteps {
  readonly first: readonly CompiledQuery[];
  /** The statements that complete it, or null to take the first ones back. */
  second(results: QueryResult<unknown>[]): readonly CompiledQuery[] | null;
}

/** An open database, with the little that differs between the two engines. */
export interface Connection {
  readonly db: Db;
  /** The first row, for the query that every click makes. It may share its trip to the database. */
  readOne<Row>(query: CompiledQuery<Row>): Promise<Row | undefined>;
  /** Runs one statement outside any transaction, and resolves once it is on the disk. */
  write(query: CompiledQuery): Promise<QueryResult<unknown>>;
  /** Resolves to whether it was committed. */
  transact(steps: TwoSteps): Promise<boolean>;
  /** Holds other processes' migrations off until this transaction ends. */
  lockSchema(transaction: Db): Promise<void>;
  /** Lasting set-up, run only once the database is known to be one that this release may touch. */
  prepareForUse(): Promise<void>;
  /** Best effort: moves SQLite's log into its file, so that the file alone is whole and no erased id lingers. */
  flush(): Promise<void>;
  /** Saves a snapshot to a file that only its owner can read. SQLite alone has this. */
  copyTo?(file: string): Promise<void>;
  /** Empty if there is no such table. */
  columnsOf(db: Db, table: string): Promise<string[]>;
}
