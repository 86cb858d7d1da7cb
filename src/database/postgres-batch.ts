// This drives pg's wire methods, which are not its public interface, so package.json allows pg's patch releases only.
import type { CompiledQuery } from 'kysely';
import type pg from 'pg';

export type Statement = Pick<CompiledQuery, 'sql' | 'parameters'>;
export type Result = Pick<pg.QueryResult, 'command' | 'rowCount' | 'rows'>;

/** What pg calls as the server answers. A run of one statement is parsed and described only once. */
class Batch implements pg.Submittable {
  private readonly results: Result[] = [];
  private rows: Record<string, unknown>[] = [];
  private columns: { name: string; parse(text: string): unknown }[] = [];

  constructor(
    private readonly client: pg.ClientBase,
    private readonly statements: readonly Statement[],
    /** pg wraps this to clear its timeout. */
    public callback: (error: Error | null, results?: Result[]) => void,
  ) {}

  /** With a single Sync at the end, PostgreSQL runs the statements as one transaction and answers them together. */
  submit(connection: pg.Connection): void {
    connection.stream.cork();
    let previous = '';
    for (const { sql: text, parameters } of this.statements) {
      if (text !== previous) connection.parse({ name: '', text, types: [] }, true);
      connection.bind({ values: parameters.map((value) => value?.toString() ?? null) }, true);
      if (text !== previous) connection.describe({ type: 'P' }, true);
      connection.execute({}, true);
      previous = text;
    }
    connection.sync();
    connection.stream.uncork();
  }

  handleRowDescription({ fields }: { fields: pg.FieldDef[] }): void {
    this.columns = fields.map(({ name, dataTypeID }) => ({ name, parse: this.client.getTypeParser(dataTypeID) }));
  }

  handleDataRow({ fields }: { fields: (string | null)[] }): void {
    const row: Record<string, unknown> = {};
    for (const [index, { name, parse }] of this.columns.entries()) {
      const text = fields[index];
      row[name] = text === null ? null : parse(text);
    }
    this.rows.push(row);
  }

  /** The tag is like `UPDATE 3`, `INSERT 0 1` or `BEGIN`. */
  handleCommandComplete({ text }: { text: string }): void {
    const words = text.split(' ');
    this.results.push({ command: words[0], rowCount: Number(words.at(-1)) || 0, rows: this.rows });
    this.rows = [];
  }

  handleReadyForQuery(): void {
    this.callback(null, this.results);
  }

  handleError(error: Error): void {
    this.callback(error);
  }
}

/**
 * One round trip for all of `statements`, whose parameters must be text, numbers or null.
 * pg's own pipeline mode would make a write and a commit for each.
 */
export function sendBatch(client: pg.ClientBase, statements: readonly Statement[]): Promise<Result[]> {
  return new Promise((resolve, reject) => {
    client.query(new Batch(client, statements, (error, results = []) => (error ? reject(error) : resolve(results))));
  });
}
