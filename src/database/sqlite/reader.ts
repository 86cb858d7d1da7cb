// The connection that reads. It sees a change only once that is on the disk, and never waits for a sync.
import type { CompiledQuery } from 'kysely';
import Database from 'libsql';
import { isLocked } from './locks.js';

const MOST_CACHED_STATEMENTS = 200;

interface Prepared {
  readonly statement: Database.Statement;
  readonly columns: readonly string[];
}

export class Reader {
  private readonly database: Database.Database;
  /** libsql frees a statement only when it is garbage collected, so preparing one per query swells the process. */
  private readonly statements = new Map<string, Prepared>();
  /** A read that met a lock is still running, and until it ends, later reads see no new changes. libsql cannot cancel it. */
  private finishBlockedRead: (() => unknown) | null = null;

  constructor(path: string) {
    this.database = new Database(path);
  }

  all<Row>({ sql, parameters }: CompiledQuery): Row[] {
    return this.using(sql, ({ statement, columns }) =>
      statement.all(parameters).map((values) => toRow<Row>(columns, values)),
    );
  }

  /** Cheaper than `all`, for which libsql builds an iterator. */
  first<Row>({ sql, parameters }: CompiledQuery<Row>): Row | undefined {
    return this.using(sql, ({ statement, columns }) => {
      const values = statement.get(parameters);
      return values ? toRow<Row>(columns, values) : undefined;
    });
  }

  exec(sql: string): void {
    this.database.exec(sql);
  }

  close(): void {
    this.statements.clear();
    this.database.close();
  }

  private using<T>(sql: string, read: (prepared: Prepared) => T): T {
    // Given a closed database, libsql aborts the whole process.
    if (!this.database.open) throw new Error('The database is closed');
    if (this.finishBlockedRead) this.attempt(this.finishBlockedRead);
    const prepared = this.statements.get(sql) ?? this.prepare(sql);
    try {
      return this.attempt(() => read(prepared));
    } catch (error) {
      // libsql does not reset a statement that has failed, so its next run would repeat this one's parameters.
      this.statements.delete(sql);
      throw error;
    }
  }

  private attempt<T>(read: () => T): T {
    this.finishBlockedRead = null;
    try {
      return read();
    } catch (error) {
      if (isLocked(error)) this.finishBlockedRead = read;
      throw error;
    }
  }

  private prepare(sql: string): Prepared {
    if (this.statements.size >= MOST_CACHED_STATEMENTS) this.statements.clear();
    const statement = this.database.prepare(sql).raw(true);
    const prepared = { statement, columns: statement.columns().map(({ name }) => name) };
    this.statements.set(sql, prepared);
    return prepared;
  }
}

function toRow<Row>(columns: readonly string[], values: unknown): Row {
  const row: Record<string, unknown> = {};
  for (const [index, name] of columns.entries()) row[name] = (values as unknown[])[index];
  return row as Row;
}
